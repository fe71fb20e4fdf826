// Moves between pages without a reload, so that the engine keeps running.

import { dropErrands, transport } from "./api.js";
import { drawPlayer, resumePlayer } from "./child/players.js";
import { element, show } from "./dom.js";
import { siteUrl } from "./links.js";
import { startMenu } from "./menu.js";

/** The page on show. Its controller ends it. */
let current = { path: location.pathname, controller: new AbortController() };
let visits = 0;

/** @param {Document} page */
const loadScript = (page) => import(`./pages/${page.body.dataset.page}.js`);

/** Each version has its scripts in a folder of its own. @param {Document} page */
const versionOf = (page) => page.querySelector("script[type=module]")?.getAttribute("src");

/** @param {{start: (signal: AbortSignal) => void}} script */
function begin(script) {
  // Until now the page was hidden, so that nobody could press a button that did nothing yet.
  show("#main", true);
  drawPlayer();
  script.start(current.controller.signal);
}

/** Shows the page at this address. Anything unusual is left to a real load. @param {URL} url @param {boolean} isNew */
export async function navigate(url, isNew = true) {
  const visit = ++visits;
  let page;
  let script;
  try {
    const html = await (await fetch(url.pathname)).text();
    page = new DOMParser().parseFromString(html, "text/html");
    script = versionOf(page) === versionOf(document) && (await loadScript(page));
  } catch {
    script = null;
  }
  if (visit !== visits) return;
  if (!page || !script) return isNew ? location.assign(url) : location.reload();

  current.controller.abort();
  dropErrands();
  current = { path: url.pathname, controller: new AbortController() };
  if (isNew) history.pushState(null, "", url);
  document.title = page.title;
  document.body.className = page.body.className;
  for (const part of ["header", "main"]) element(part).replaceWith(page.querySelector(part) ?? "");
  scrollTo(0, 0);
  begin(script);
  if (!element("main").contains(document.activeElement))
    element("main").focus({ preventScroll: true });
}

/** Whether this is the page that the visit began on. */
export const isFirstPage = () => visits === 0;

/** Shows another page in this one's place, even in the history. @param {URL} url */
export function redirect(url) {
  history.replaceState(null, "", url);
  return navigate(url, false);
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest("a");
  const special = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || special || link.hash || link.target || !link.href.startsWith(siteUrl(""))) return;
  event.preventDefault();
  navigate(new URL(link.href));
}

/** A step within one page is the page's own business. @param {PopStateEvent} event */
function followHistory(event) {
  if (location.pathname === current.path) return;
  event.stopImmediatePropagation();
  current.controller.abort();
  current.path = "";
  navigate(new URL(location.href), false);
}

export async function startSite() {
  resumePlayer();
  startMenu();
  document.addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
  const script = await Promise.all([loadScript(document), transport]).catch(() => null);
  if (script) return begin(script[0]);
  show("#unloaded", true);
}
