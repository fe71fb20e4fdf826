/** An error whose message is fit to show. */
export class KryptoError extends Error {
  /**
   * @param {string} message
   * @param {number} [status] The HTTP status, if a request was refused.
   * @param {string | null} [setting] The field that would make an unclear file clear.
   */
  constructor(message, status, setting) {
    super(message);
    this.status = status;
    this.setting = setting;
  }
}

export class Unreachable extends KryptoError {
  constructor() {
    super("I can't reach the Krypto server. Your work is kept, so try again in a moment.");
  }
}

/** Ends an action quietly, because a newer one has overtaken it or the page has been left. */
export class Abandoned extends Error {}

/** Whether a request was heard and turned down. @param {unknown} error @returns {error is KryptoError} */
export const isRefusal = (error) => error instanceof KryptoError && Boolean(error.status);
