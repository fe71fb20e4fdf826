// One worker, and the requests that wait for it.

import type { Report, Request, Setup } from "./messages";

interface Job {
  request: Request;
  hear(report: Report): void;
}

export class WorkerQueue {
  /** Whether its Python is running. */
  ready = false;
  #worker: Worker | null = null;
  /** The worker has the first of them. */
  #jobs: Job[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly onReady = () => {},
  ) {}

  /** The worker, which is started if it is not running. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => this.#hear(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#hear({ kind: "offline" }); // Its own script could not be fetched.
    };
    worker.postMessage(this.setup);
    this.#worker = worker;
    return worker;
  }

  add(job: Job): void {
    if (this.#jobs.push(job) === 1) this.#next();
  }

  /**
   * Takes a job out of the queue. Python cannot be interrupted, so the only way to stop one that
   * has begun is to end the worker. Unless that is asked for, it runs on unheard.
   */
  drop(job: Job, interrupt: boolean): void {
    const place = this.#jobs.indexOf(job);
    job.hear = () => {};
    if (place < 0 || (place === 0 && !interrupt)) return;
    this.#jobs.splice(place, 1);
    if (place > 0) return;
    this.#stop();
    // Others may be dropped in the same breath, and need no new worker.
    queueMicrotask(() => this.#worker || this.#next());
  }

  #next(): void {
    if (this.#jobs.length) this.start().postMessage(this.#jobs[0].request);
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.ready = false;
  }

  #hear(report: Report): void {
    if (report.kind === "progress") {
      this.#jobs[0]?.hear(report);
    } else if (report.kind === "started") {
      this.ready = true;
      for (const job of this.#jobs) job.hear({ kind: "progress", of: "work", share: 1 });
      this.onReady();
    } else {
      const failed = report.kind !== "reply" && report.kind !== "study";
      if (failed) this.#stop();
      // A worker that cannot start fails everyone. A crash is the fault of one request.
      const over = this.#jobs.splice(0, failed && report.kind !== "crashed" ? Infinity : 1);
      this.#next();
      for (const job of over) job.hear(report);
    }
  }
}
