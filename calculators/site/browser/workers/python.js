// Runs Python off the main thread. It answers each message once, in order, and reports progress.

/**
 * @typedef {object} Start As site/assets.py writes it.
 * @property {string} root
 * @property {string} pyodide The folder of Pyodide's own files.
 * @property {import("pyodide").Lockfile} lock
 * @property {Record<string, {url: string, bytes: number}>} downloads
 */

/** @type {(request: string) => string} */
let respond;

addEventListener("message", async ({ data: { start, request } }) => {
  try {
    if (start) await boot(start);
    postMessage({ reply: request && JSON.parse(respond(JSON.stringify(request))) });
  } catch (error) {
    console.warn(error);
    fail(start ? "Python couldn't be loaded." : "Python stopped unexpectedly.");
  }
});

/** @param {string} failure */
function fail(failure) {
  postMessage({ failure });
}

/** @param {Start} start */
async function boot({ root, pyodide: folder, lock, downloads }) {
  const responses = download(root, downloads);
  // Pyodide fetches its own files, one after another. Hand it the ones already on their way.
  const byAddress = Object.fromEntries(
    Object.entries(downloads).map(([name, { url }]) => [root + url, responses[name]]),
  );
  globalThis.fetch = (address) => byAddress[String(address)];
  // It also logs a WebAssembly failure and then waits for ever, so watch for that here.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const response = await source;
    // Streaming needs a media type that some hosts don't send.
    const instance =
      response.headers.get("Content-Type") === "application/wasm"
        ? instantiate(response, imports)
        : response.arrayBuffer().then((bytes) => WebAssembly.instantiate(bytes, imports));
    instance.catch(() => fail("Python's download was damaged, or this browser can't run it."));
    return instance;
  };

  /** @type {[typeof import("pyodide"), {default: never}]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${root}${folder}pyodide.mjs`),
    import(`${root}${folder}pyodide.asm.mjs`),
  ]);
  const pyodide = await loadPyodide({
    indexURL: root + folder,
    stdLibURL: root + downloads.stdlib.url,
    lockFileContents: lock,
    createPyodideModule,
    env: { PYTHONPATH: "/calculators.zip" },
    fsInit: async (files) => {
      const archive = await (await responses.calculators).arrayBuffer();
      files.writeFile("/calculators.zip", new Uint8Array(archive));
    },
  });
  const citations = await (await responses.citations).text();
  const bridge = pyodide.pyimport("calculators.view.bridge").Bridge(root, citations);
  // Each look-up of a Python attribute makes a proxy that is never freed, so look it up once.
  respond = bridge.respond.copy();
}

/**
 * Starts every download at once, and counts the bytes as they come.
 * @param {string} root
 * @param {Start["downloads"]} files
 */
function download(root, files) {
  const total = Object.values(files).reduce((sum, { bytes }) => sum + bytes, 0);
  let arrived = 0;

  /** @param {Response} response */
  async function measure(response) {
    const reader = response.body?.getReader();
    let size = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      size += chunk.value.length;
      arrived += chunk.value.length;
      postMessage({ progress: arrived / total });
    }
    return size;
  }

  /** @param {{url: string, bytes: number}} file */
  async function begin({ url, bytes }) {
    const response = await fetch(root + url).catch(() => null);
    if (!response?.ok) {
      fail(
        response ? "Python's files are missing from the server." : "Python couldn't be downloaded.",
      );
      return /** @type {Promise<never>} */ (new Promise(() => {}));
    }
    measure(response.clone())
      .catch(() => 0)
      .then((size) => size === bytes || fail("Python's download was cut short."));
    return response;
  }

  return Object.fromEntries(Object.entries(files).map(([name, file]) => [name, begin(file)]));
}
