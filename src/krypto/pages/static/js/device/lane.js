// One worker, and the requests that wait for it.

/**
 * @typedef {import("./worker.js").Report} Report
 * @typedef {{request: import("./worker.js").Request, hear: (report: Report) => void}} Job
 */

export class Lane {
  /** Whether its Python is running. */
  ready = false;
  /** @type {Worker | null} */
  #worker = null;
  /** The worker has the first of them. @type {Job[]} */
  #jobs = [];

  /** @param {import("./worker.js").Engine} engine @param {boolean} studies @param {() => void} onReady */
  constructor(engine, studies, onReady = () => {}) {
    this.setting = { engine, studies };
    this.onReady = onReady;
  }

  /** Starts the worker, if it is not running. */
  wake() {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ kind: "offline" }); // Its own scripts could not be fetched.
    };
    worker.postMessage(this.setting);
    this.#worker = worker;
    return worker;
  }

  /** @param {Job} job */
  add(job) {
    if (this.#jobs.push(job) === 1) this.#next();
  }

  /**
   * Takes a job out of the line. Python cannot be interrupted, so the only way to stop one that has
   * begun is to end the worker. Unless that is asked for, it runs on unheard.
   * @param {Job} job @param {boolean} interrupt
   */
  drop(job, interrupt) {
    const place = this.#jobs.indexOf(job);
    job.hear = () => {};
    if (place < 0 || (place === 0 && !interrupt)) return;
    this.#jobs.splice(place, 1);
    if (place > 0) return;
    this.#stop();
    // Others may be dropped in the same breath, and need no new worker.
    queueMicrotask(() => this.#worker || this.#next());
  }

  #next() {
    if (this.#jobs.length) this.wake().postMessage(this.#jobs[0].request);
  }

  #stop() {
    this.#worker?.terminate();
    [this.#worker, this.ready] = [null, false];
  }

  /** @param {Report} report */
  #hear(report) {
    if (report.kind === "progress") return this.#jobs[0]?.hear(report);
    if (report.kind === "started") {
      this.ready = true;
      for (const job of this.#jobs) job.hear({ kind: "progress", of: "work", share: 1 });
      return this.onReady();
    }
    const failed = report.kind !== "reply" && report.kind !== "study";
    if (failed) this.#stop();
    // A worker that cannot start fails everyone. A crash is the fault of one request.
    const over = this.#jobs.splice(0, failed && report.kind !== "crashed" ? Infinity : 1);
    this.#next();
    for (const job of over) job.hear(report);
  }
}
