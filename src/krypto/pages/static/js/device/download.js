// Fetching a part of the engine, with its progress.

/** @typedef {Record<string, {url: string, size: number}>} Part Its files, by name. */

/** A download that did not finish. It is `gone` if a newer version has taken its place. */
export class DownloadError extends Error {
  gone = false;
}

/**
 * @param {Part} part
 * @param {(share: number) => void} report
 * @returns {Promise<Record<string, Uint8Array<ArrayBuffer>>>}
 */
export async function download(part, report) {
  const total = Object.values(part).reduce((sum, file) => sum + file.size, 0);
  let done = 0;

  /** @param {Part[string]} file */
  async function read({ url, size }) {
    const response = await fetch(url);
    if (!response.ok || !response.body) {
      throw Object.assign(new DownloadError(), { gone: response.status === 404 });
    }
    const [bytes, reader] = [new Uint8Array(size), response.body.getReader()];
    let filled = 0;
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      bytes.set(piece.value, filled);
      filled += piece.value.length;
      done += piece.value.length;
      report(done / total);
    }
    if (filled !== size) throw new DownloadError(); // A school's filter may send a page instead.
    return bytes;
  }

  try {
    const files = Object.entries(part).map(async ([name, file]) => [name, await read(file)]);
    return Object.fromEntries(await Promise.all(files));
  } catch (error) {
    throw error instanceof DownloadError ? error : new DownloadError();
  }
}

/** Imports a script of the engine's. @param {string} url @returns {Promise<any>} */
export const importScript = (url) =>
  import(url).catch((error) => {
    throw error instanceof SyntaxError ? error : new DownloadError();
  });
