// Runs our Python under Pyodide, and answers one request at a time.

import { DownloadError, download, importScript } from "./download.js";
import { loadPress } from "./press.js";

/**
 * @typedef {"engine" | "paperwork" | "press"} PartName
 * @typedef {{modules: Record<string, string>, scripts: Record<string, string>, lock: object,
 *   parts: Record<PartName, import("./download.js").Part>}} Engine
 * @typedef {{address: string, body: string}} Request
 * @typedef {{kind: "progress", of: PartName | "work", share: number}
 *   | {kind: "started" | "study" | "offline" | "gone" | "too-old"}
 *   | {kind: "crashed", cause: string}
 *   | {kind: "reply", status: number, type: string, content: string | Uint8Array<ArrayBuffer>}
 * } Report
 */

const AFTER_EARLY_TAPS = 300; // milliseconds

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @param {Engine} engine @param {PartName} of */
const fetchPart = (engine, of) =>
  download(engine.parts[of], (share) => tell({ kind: "progress", of, share }));

/** @param {Engine} engine @returns {Promise<import("pyodide").PyodideAPI>} */
async function startPython(engine) {
  const [files, { loadPyodide }, runtime] = await Promise.all([
    fetchPart(engine, "engine"),
    importScript(engine.scripts.loader),
    importScript(engine.scripts.runtime),
  ]);
  // Pyodide would wait for ever on a download or a compilation that fails, so both are tried here.
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) throw new WebAssembly.CompileError();
  const [fromNetwork, indexURL] = [fetch, new URL("./", location.href).href];
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => new Response(files[String(url).replace(indexURL, "")], { headers });
  try {
    const createPyodideModule = runtime.default;
    return await loadPyodide({ indexURL, createPyodideModule, lockFileContents: engine.lock });
  } finally {
    self.fetch = fromNetwork;
  }
}

/** @param {Engine} engine @param {boolean} studies Whether this worker takes slow work. */
async function start(engine, studies) {
  const python = await startPython(engine);
  const { reply_to: replyTo } = python.pyimport("krypto.device.replies");
  python.pyimport(engine.modules["puzzles/{puzzle_id}/board"]); // The first step will need it.
  setTimeout(() => python.pyimport(engine.modules["puzzles/{puzzle_id}/check"]), AFTER_EARLY_TAPS);
  const progress = (/** @type {number} */ done, /** @type {number} */ total) =>
    tell({ kind: "progress", of: "work", share: done / total });

  /** What to load, in turn, each time that an import fails. */
  const missing = [
    async () => {
      const library = python.runPython("import sys; sys.path[1]");
      python.FS.writeFile(library, (await fetchPart(engine, "paperwork"))["paperwork.zip"]);
      python.pyimport("importlib").invalidate_caches();
    },
    async () => {
      const press = await loadPress(engine.scripts, await fetchPart(engine, "press"));
      python.pyimport("krypto.device.typst").install(press);
    },
  ];

  /** @param {Request} request @returns {Promise<Report>} */
  return async function answer({ address, body }) {
    try {
      const reply = replyTo(engine.modules[address], address, body, studies, progress);
      if (!reply) return { kind: "study" };
      const [status, type, content] = reply.toJs();
      reply.destroy();
      return { kind: "reply", status, type, content };
    } catch (error) {
      const load =
        error instanceof python.ffi.PythonError &&
        error.type === "ModuleNotFoundError" &&
        missing.shift();
      if (!load) throw error;
      await load();
      return answer({ address, body });
    }
  };
}

/** @param {unknown} error @returns {Report} */
function failure(error) {
  if (error instanceof DownloadError) return { kind: error.gone ? "gone" : "offline" };
  if (error instanceof WebAssembly.CompileError || error instanceof SyntaxError)
    return { kind: "too-old" };
  return { kind: "crashed", cause: String(error) };
}

// The first message says what to start. Each later one is a request.
self.onmessage = ({ data: { engine, studies } }) => {
  const started = start(engine, studies);
  started.then(
    () => tell({ kind: "started" }),
    (error) => tell(failure(error)),
  );
  self.onmessage = ({ data }) =>
    started.then(
      (answer) => answer(data).catch(failure).then(tell),
      () => {},
    );
};
