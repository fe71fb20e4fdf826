// The children who share this browser. Each tab keeps its player, whatever other tabs do.

import { batch, signal } from "@preact/signals";
import { KryptoError } from "../engine/errors";
import { _ } from "../i18n";
import { blankRecord, type PlayerRecord } from "./record";
import {
  everyRecord,
  FIRST_ID,
  isTaken,
  migrateRecords,
  readRecord,
  removeRecord,
  saveRecord,
} from "./records";
import { Text } from "./schemas";
import * as storage from "./storage";

const MOST_PLAYERS = 40;

export const playerId = signal("");
/** The record of whoever is playing. */
export const player = signal(blankRecord());
/** Whether their record has gone from the browser, so that what they win is kept by nobody. */
export const isRemoved = signal(false);

export const nameOf = ({ name }: PlayerRecord): string => name || _("Player 1");

/** The player's record, with whatever another tab has added to it. */
export function freshRecord(): PlayerRecord {
  const stored = readRecord(playerId.peek());
  isRemoved.value = !stored;
  if (stored) player.value = stored;
  return player.peek();
}

/** Changes some fields of the player's record, and saves it. */
export function updatePlayer(change: (record: PlayerRecord) => Partial<PlayerRecord>): void {
  batch(() => {
    const before = freshRecord();
    player.value = { ...before, ...change(before) };
    if (!isRemoved.peek()) saveRecord(playerId.peek(), player.peek());
  });
}

export function choosePlayer(id: string): void {
  playerId.value = id;
  freshRecord();
  storage.write("last.player", id);
}

export const playerNamed = (name: string) =>
  everyRecord().find(({ record }) => nameOf(record).toLowerCase() === name.toLowerCase());

/** Throws unless the name is free, or belongs to this player already. */
function checkName(name: string, id?: string): void {
  if (!name) throw new KryptoError(_("Type a name first."));
  const other = playerNamed(name);
  if (other && other.id !== id)
    throw new KryptoError(
      _("There is already a player called {name}. Add an initial.", { name: nameOf(other.record) }),
    );
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

function enrol(record: PlayerRecord, id = newId()): void {
  const added = Math.max(-1, ...everyRecord().map((each) => each.record.added)) + 1;
  saveRecord(id, { ...record, added });
  choosePlayer(id);
}

/** Adds a player, who then plays. Throws if the name is taken, or there are too many. */
export function addPlayer(name: string, record = blankRecord()): void {
  checkName(name);
  if (everyRecord().length >= MOST_PLAYERS)
    throw new KryptoError(
      _("One browser keeps up to {most} players. Remove one first.", { most: MOST_PLAYERS }),
    );
  enrol({ ...record, name });
}

export function renamePlayer(name: string): void {
  checkName(name, playerId.value);
  updatePlayer(() => ({ name }));
}

/** Goes on as whoever played last, or else the first player, or else a new one. */
function resumePlayer(): void {
  const last = storage.read("last.player", Text);
  const id = last && readRecord(last) ? last : everyRecord()[0]?.id;
  if (id) choosePlayer(id);
  // Two tabs that open at once in a new browser must agree on who the first player is.
  else enrol(blankRecord(), last || isTaken(FIRST_ID) ? newId() : FIRST_ID);
}

export function removePlayer(): void {
  removeRecord(playerId.value);
  resumePlayer();
}

export function startPlayers(): void {
  migrateRecords();
  resumePlayer();
  addEventListener("storage", freshRecord);
}

type Switch = "sums" | "aloud" | "junior" | "daily-clock" | "sound" | "home-screen";

export const isOn = (name: Switch, atFirst = name === "sound"): boolean =>
  player.value.switches[name] ?? atFirst;

export const turn = (name: Switch, on: boolean): void =>
  updatePlayer(({ switches }) => ({ switches: { ...switches, [name]: on } }));
