// Runs Python off the main thread. It answers each message once, in order, and reports progress.
// It is one file, since each import would put a round trip before the first download.

/**
 * @typedef {object} Start As site/assets.py writes it, with the site's root.
 * @property {string} root
 * @property {RequestCache} [cache]
 * @property {string} pyodide The folder of Pyodide's own files.
 * @property {import("pyodide").Lockfile} lock
 * @property {Record<"wasm" | "stdlib" | "calculators" | "citations", Download>} downloads
 *
 * @typedef {{url: string, bytes: number}} Download
 * @typedef {{respond: (request: string) => string, rehearse: () => boolean}} Bridge
 */

/** Its message is fit to show. */
class LoadFailure extends Error {}
class DamagedDownload extends LoadFailure {}

const BRIDGE = "calculators.view.bridge";
const SNAPSHOTS = `table-rulings snapshot ${new URL("../../..", location.href)}`;
const IDLE_MS = 150;

/** @type {Promise<Bridge> | undefined} */
let booting;
let bytesInAll = 0;
let bytesArrived = 0;
let rehearsal = 0;

addEventListener("message", async ({ data: { start, request, quietly } }) => {
  booting ??= boot(start);
  // The page may not have been listening for what came before.
  if (start) countBytes(0);
  try {
    const { respond, rehearse } = await booting;
    if (!quietly) postMessage({ reply: request && JSON.parse(respond(JSON.stringify(request))) });
    clearTimeout(rehearsal);
    rehearsal = setTimeout(function again() {
      if (rehearse()) rehearsal = setTimeout(again);
    }, IDLE_MS);
  } catch (error) {
    console.warn(error);
    // In case the snapshot was the cause, Retry starts Python the long way.
    if (!(error instanceof LoadFailure)) await globalThis.caches?.delete(SNAPSHOTS).catch(() => {});
    const usual = request ? "Python stopped unexpectedly." : "Python couldn't be loaded.";
    const failure = error instanceof LoadFailure ? error.message : usual;
    postMessage({ failure, isDamaged: error instanceof DamagedDownload });
  }
});

/**
 * Left alone, Pyodide fetches and compiles one thing after another, and if one fails it waits for
 * ever. So this gets everything at once, and hands it over only when all is known to be whole.
 * @param {Start} start
 * @returns {Promise<Bridge>}
 */
async function boot(start) {
  const { root, pyodide: folder, lock, downloads } = start;
  const version = [folder, downloads.stdlib.url, downloads.calculators.url].join();
  const snapshotKey = `${root}snapshot?${encodeURIComponent(version)}`;
  const [snapshot, module, stdlib, calculators, citations, loader, runtime] = await Promise.all([
    loadSnapshot(snapshotKey),
    download(start, downloads.wasm, "application/wasm", WebAssembly.compileStreaming),
    download(start, downloads.stdlib, "", inflate),
    download(start, downloads.calculators, "", inflate),
    download(start, downloads.citations, "", (response) => response.text()),
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${root}${folder}pyodide.mjs`)),
    import(`${root}${folder}pyodide.asm.mjs`),
  ]);
  globalThis.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? stdlib : "");
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: new WebAssembly.Instance(module, imports),
  });

  const pyodide = await loader.loadPyodide({
    indexURL: root + folder,
    lockFileContents: lock,
    createPyodideModule: runtime.default,
    env: { PYTHONPATH: "/calculators.zip" },
    fsInit: async (files) => files.writeFile("/calculators.zip", new Uint8Array(calculators)),
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  if (!snapshot) {
    pyodide.pyimport(BRIDGE).destroy();
    saveSnapshot(snapshotKey, pyodide);
  }
  const bridge = pyodide.pyimport(BRIDGE).Bridge(root, citations);
  // Each look-up of a Python attribute makes a proxy that is never freed, so look them up once.
  return { respond: bridge.respond.copy(), rehearse: bridge.rehearse.copy() };
}

/**
 * @template T
 * @param {Start} start
 * @param {Download} file
 * @param {string} type Set here, since some hosts don't know WebAssembly's.
 * @param {(response: Response) => Promise<T>} read
 */
async function download({ root, cache }, { url, bytes }, type, read) {
  bytesInAll += bytes;
  const response = await fetch(root + url, { cache }).catch(() => null);
  if (!response?.body) throw new LoadFailure("Python couldn't be downloaded.");
  if (!response.ok) throw new LoadFailure("Python's files are missing from the server.");
  let size = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      size += chunk.length;
      countBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  const counted = new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": type },
  });
  const content = await read(counted).catch(() => null);
  if (content && size === bytes) return content;
  throw new DamagedDownload("Python's download was cut short or damaged.");
}

/** @param {Response} response */
function inflate({ body }) {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {number} bytes */
function countBytes(bytes) {
  bytesArrived += bytes;
  postMessage({ progress: bytesArrived / bytesInAll });
}

/**
 * A snapshot is Python's memory just after its start. With one, a later visit skips that start.
 * @param {string} key
 */
async function loadSnapshot(key) {
  try {
    return await (await caches.match(key, { cacheName: SNAPSHOTS }))?.arrayBuffer();
  } catch {
    return undefined; // Storage is blocked.
  }
}

/**
 * @param {string} key
 * @param {import("pyodide").PyodideAPI} pyodide
 */
async function saveSnapshot(key, pyodide) {
  try {
    const memory = /** @type {BodyInit} */ (pyodide.makeMemorySnapshot());
    await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
    await caches.delete(SNAPSHOTS);
    await (await caches.open(SNAPSHOTS)).put(key, new Response(memory));
  } catch (error) {
    console.warn("The next visit will start Python the long way too.", error);
  }
}
