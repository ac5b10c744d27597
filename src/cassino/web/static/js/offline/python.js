// The worker in which Python answers a page: see offline/api.py. Its first message says where the files are.

const PACKAGES = "/lib/packages";
const BOOT = `import sys
sys.dont_write_bytecode = True
sys.path.append("${PACKAGES}")
from cassino.offline.api import answer, language_named
language_named(tag)`;

/** @typedef {{release: string, pyodide: string, weights: string, language: string, cache: string}} Whereabouts */

/** @param {string} address */
async function bytesAt(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${reply.status} for ${address}`);
  return new Uint8Array(await reply.arrayBuffer());
}

/**
 * Pyodide would need the host to know WebAssembly's type, and would wait for ever on a failure.
 * @returns {Promise<never>}
 */
function failureOfWebAssembly() {
  return new Promise((_resolve, reject) => {
    WebAssembly.instantiateStreaming = async (reply, imports) => {
      const instantiating = (async () =>
        WebAssembly.instantiate(await (await reply).arrayBuffer(), imports))();
      instantiating.catch(reject);
      return instantiating;
    };
  });
}

/**
 * @param {Whereabouts} whereabouts
 * @param {Promise<ArrayBuffer>} [memory] Python's, as it was once it had started before
 */
async function load({ release, pyodide, weights, language }, memory) {
  const [{ loadPyodide }, { default: createPyodideModule }, learned, code, translation] = await Promise.all([
    import(`${pyodide}pyodide.js`),
    import(`${pyodide}pyodide.asm.js`),
    bytesAt(weights),
    !memory && bytesAt(`${release}python.zip`),
    !memory && language !== "en" && bytesAt(`${release}${language}.txt`),
  ]);
  const options = { indexURL: pyodide, createPyodideModule, _loadSnapshot: memory, _makeSnapshot: !memory };
  const python = await Promise.race([failureOfWebAssembly(), loadPyodide(options)]);
  python.unpackArchive(learned, "zip", { extractDir: PACKAGES });
  if (memory) return python; // It has every module, and its language.
  python.unpackArchive(code, "zip", { extractDir: PACKAGES });
  python.FS.mkdirTree(`${PACKAGES}/cassino/text/translations`);
  if (translation) python.FS.writeFile(`${PACKAGES}/cassino/text/translations/${language}.po`, translation);
  python.runPython(`tag = "${language}"\n${BOOT}`);
  return python;
}

/**
 * Starting takes seconds, so the memory is then kept, and the next page carries on from that.
 * @param {Whereabouts} whereabouts
 * @returns {Promise<(request: string) => string>}
 */
async function start(whereabouts) {
  const address = `${whereabouts.release}${whereabouts.language}.memory`;
  const cache = await globalThis.caches?.open(whereabouts.cache).catch(() => undefined);
  const memory = await cache?.match(address);
  let python = memory && (await load(whereabouts, memory.arrayBuffer()).catch(() => undefined));
  if (!python) {
    python = await load(whereabouts);
    await cache?.put(address, new Response(python.makeMemorySnapshot())).catch(() => {}); // No room.
  }
  return python.globals.get("answer");
}

/** @type {ReturnType<typeof start> | undefined} */
let started;

self.onmessage = async ({ data, ports: [port] }) => {
  try {
    if (started) return port.postMessage({ reply: (await started)(data) });
    started = start(data);
    await started;
    port.postMessage({});
  } catch (error) {
    port.postMessage({ failure: String(error) });
  }
};
