// The site's addresses. Every screen stands in one folder, so the site works under any path.

import { hasServer } from "../engine/ask";

export type ScreenName =
  | "play"
  | "journey"
  | "learn"
  | "practice"
  | "daily"
  | "together"
  | "table"
  | "class"
  | "lead"
  | "race"
  | "run"
  | "join"
  | "more"
  | "players"
  | "variations"
  | "homework"
  | "teacher"
  | "projector"
  | "lesson"
  | "host"
  | "solver";

type Query = Record<string, string>;

const searchOf = (query: Query) => `?${new URLSearchParams(query)}`.replace(/^\?$/, "");

/** A screen's address, relative to any other's. */
export function linkTo(screen: ScreenName, query: Query = {}): string {
  const page = screen === "play" ? "" : hasServer ? screen : `${screen}.html`;
  return `./${page}${searchOf(query)}`;
}

export const fullLinkTo = (screen: ScreenName, query?: Query): string =>
  new URL(linkTo(screen, query), location.href).href;

/** What the address gives for this name. */
export const linked = (name: string): string | null =>
  new URLSearchParams(location.search).get(name);

/** The same, for what is asked only once: it leaves the address, so that a reload does not ask again. */
export function takeLinked(name: string): string | null {
  const [address, value] = [new URL(location.href), linked(name)];
  address.searchParams.delete(name);
  if (value !== null) history.replaceState(history.state, "", address.href);
  return value;
}

/**
 * The fragment that holds a homework, if there is one. The first links had `?set=`, which is moved
 * there, so that a reload does not send it to the web host again.
 */
export function homeworkInAddress(): string {
  const set = takeLinked("set");
  const fragment = set && new URLSearchParams({ v: "2", set });
  if (fragment) history.replaceState(history.state, "", `#${fragment}`);
  return location.hash;
}

/** Opens an address of this site, as following a link would. */
export function goTo(link: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", link);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Makes the address say what the screen shows. That is a new step of the history, unless it said nothing. */
export function showInAddress(query: Query, replace = !location.search): void {
  const search = searchOf(query);
  if (location.search !== search)
    history[replace ? "replaceState" : "pushState"](null, "", location.pathname + search);
}

/** Whether this page's address leads nowhere from anyone else's device. */
export const isLocalOnly = (): boolean =>
  ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** The name of the screen at a path. Some hosts drop the `.html`. */
export const screenAt = (path: string): string =>
  path.replace(/^.*\/|\.html$/g, "").replace(/^(index)?$/, "play");

/** Whether this is an iPhone's or iPad's Home Screen app, in which links never open. */
export const isOnHomeScreen = (): boolean => "standalone" in navigator && !!navigator.standalone;
