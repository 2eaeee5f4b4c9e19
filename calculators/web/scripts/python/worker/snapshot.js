// A snapshot is Python's memory just after its start. With one, a later visit skips that start.

const SNAPSHOTS = `table-rulings snapshot ${new URL("../../..", location.href)}`;
const FIRST_ANSWER_MS = 150;

/**
 * A damaged one counts as none, so Python starts the long way and replaces it.
 * @param {import("./download.js").Start} start
 */
export async function loadSnapshot(start) {
  try {
    const saved = await caches.match(snapshotKey(start), { cacheName: SNAPSHOTS });
    if (!saved) return undefined;
    const memory = await saved.arrayBuffer();
    return saved.headers.get("Checksum") === checksum(memory) ? memory : undefined;
  } catch {
    return undefined; // Storage is blocked, or can't be read.
  }
}

/**
 * @param {import("./download.js").Start} start
 * @param {import("pyodide").PyodideAPI} pyodide
 */
export async function saveSnapshot(start, pyodide) {
  try {
    const memory = /** @type {ArrayBuffer} */ (pyodide.makeMemorySnapshot().buffer);
    await new Promise((resolve) => setTimeout(resolve, FIRST_ANSWER_MS));
    const response = new Response(memory, { headers: { Checksum: checksum(memory) } });
    await caches.delete(SNAPSHOTS);
    await (await caches.open(SNAPSHOTS)).put(snapshotKey(start), response);
  } catch (error) {
    console.warn("The next visit will start Python the long way too.", error);
  }
}

export async function discardSnapshot() {
  await globalThis.caches?.delete(SNAPSHOTS).catch(() => {});
}

/** @param {import("./download.js").Start} start */
function snapshotKey({ root, pyodide, downloads }) {
  const version = [pyodide, downloads.stdlib.url, downloads.calculators.url].join();
  return `${root}snapshot?${encodeURIComponent(version)}`;
}

/**
 * FNV-1a by words. Every later visit waits for it, and `crypto.subtle` takes several times as long.
 * @param {ArrayBuffer} memory
 */
function checksum(memory) {
  const words = new Int32Array(memory);
  let hash = words.length;
  for (let i = 0; i < words.length; i++) hash = Math.imul(hash ^ words[i], 16777619);
  return `${hash}`;
}
