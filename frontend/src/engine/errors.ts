import { _ } from "../i18n";

/** An error whose message is fit to show. */
export class KryptoError extends Error {
  constructor(
    message: string,
    /** The HTTP status, if a request was refused. */
    readonly status?: number,
    /** The field that would make an unclear file clear. */
    readonly setting?: string | null,
  ) {
    super(message);
  }
}

export class Unreachable extends KryptoError {
  constructor() {
    super(_("I can't reach the Krypto server. Your work is kept, so try again in a moment."));
  }
}

/** Ends an action quietly, because a newer one has overtaken it or the screen has been left. */
export class Abandoned extends Error {}

/** Whether a request was heard and turned down. */
export const isRefusal = (error: unknown): error is KryptoError =>
  error instanceof KryptoError && Boolean(error.status);

/** What `load` gives, or else the fallback's result if the engine refuses it. */
export async function unlessRefused<Result>(
  load: Promise<Result>,
  fallback: (why: string) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await load;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return fallback(error.message);
  }
}
