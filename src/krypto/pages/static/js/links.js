// The site's addresses, and copying them.

/** The site may be under any path, so its root is found from this file. @param {string} path */
export const siteUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} name */
export const linked = (name) => new URLSearchParams(location.search).get(name);

/** Adds a step to the history, unless the page was on nothing yet. @param {Record<string, string>} query */
export function goTo(query, replace = !location.search) {
  const search = `?${new URLSearchParams(query)}`;
  if (location.search !== search) history[replace ? "replaceState" : "pushState"](null, "", search);
}

/** @param {import("./page.js").Page<{error: string, copied: boolean}>} page @param {string} text */
export async function copy(page, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    return prompt("Copy this:", text); // A classroom network's plain http has no clipboard.
  }
  page.state.copied = true;
  page.draw();
  await page.wait(1500);
  page.state.copied = false;
}

/** Whether this page's address leads nowhere from anyone else's device. */
export const isLocalOnly = () => ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
