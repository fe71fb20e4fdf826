// Which screen stands at which address. All but a newcomer's first are downloaded when needed.

import type { ComponentType } from "preact";
import { lazy } from "preact-iso";
import { hasServer } from "../engine/ask";
import { linked, linkTo, type ScreenName, screenAt } from "../stores/address";
import { player } from "../stores/players";
import { Learn } from "./journey/Learn";

const NoRooms = lazy(() => import("./together/NoRooms"));

const SCREENS: Partial<Record<ScreenName, ComponentType>> = {
  learn: Learn,
  journey: lazy(() => import("./journey/Journey")),
  practice: lazy(() => import("./practice/Practice")),
  play: lazy(() => import("./play/Play")),
  daily: lazy(() => import("./daily/Daily")),
  together: lazy(() => import("./together/Together")),
  table: lazy(() => import("./table/Tabletop")),
  class: lazy(() => import("./class-game/ClassGame")),
  lead: lazy(() => import("./class-game/Lead")),
  race: lazy(() => import("./race/Race")),
  run: lazy(() => import("./run/Run")),
  more: lazy(() => import("./more/More")),
  players: lazy(() => import("./players/Players")),
  homework: lazy(() => import("./homework/Homework")),
  teacher: lazy(() => import("./teacher/Teacher")),
  projector: lazy(() => import("./projector/Projector")),
  lesson: lazy(() => import("./lesson/Lesson")),
  solver: lazy(() => import("./solver/Solver")),
  variations: lazy(() => import("./variations/Variations")),
  join: hasServer ? lazy(() => import("./rooms/join/Join")) : NoRooms,
  host: hasServer ? lazy(() => import("./rooms/host/Host")) : NoRooms,
};

export const isScreen = (name: string): name is ScreenName => name in SCREENS;

export const screenFor = (path: string): ComponentType =>
  SCREENS[screenAt(path) as ScreenName] ?? Learn;

/** Someone who comes with no link goes on where they left off, and a newcomer starts the journey. */
export function sendNewcomerOn(): void {
  const hasNoLink = screenAt(location.pathname) === "play" && !linked("hand");
  if (hasNoLink && player.value.home === "journey") history.replaceState(null, "", linkTo("learn"));
}
