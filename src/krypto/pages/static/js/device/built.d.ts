/** `make site` writes built.js, which tells where the engine's files are. */
export const built: {
  engine: import("./worker.js").Engine;
  /** Replies that need not wait for the engine, by address and request. */
  ahead: Record<string, unknown>;
};
