// Whose language is on show. Each player has their own, and so has whoever teaches from here.

import { computed, signal } from "@preact/signals";
import {
  _,
  browsersLanguage,
  firstSpoken,
  LANGUAGES,
  language,
  loadLanguage,
  locale,
  localeFor,
} from "../i18n";
import { type ScreenName, screenAt, takeLinked } from "./address";
import { player, updatePlayer } from "./players";
import { Text } from "./schemas";
import { problem } from "./screen";
import * as storage from "./storage";

const TEACHERS: ScreenName[] = ["teacher", "projector", "lesson", "lead", "host"];
const ITEM = "teacher.language";

const teachers = signal(storage.read(ITEM, Text));
const players = computed(() => player.value.language);

const isTeaching = () => TEACHERS.includes(screenAt(location.pathname) as ScreenName);

/** The language of whoever the screen at this address is for. */
export function wantedLanguage(): string {
  const chosen = isTeaching() ? teachers.value : players.value;
  return chosen && LANGUAGES.includes(chosen) ? chosen : browsersLanguage();
}

export function chooseLanguage(chosen: string): void {
  if (!isTeaching()) {
    updatePlayer(() => ({ language: chosen }));
    return;
  }
  storage.write(ITEM, chosen);
  teachers.value = chosen;
}

/** A link that ends in `?lang=es` chooses as the switch does. */
export function chooseLinkedLanguage(): void {
  const chosen = firstSpoken([takeLinked("lang") ?? ""]);
  if (chosen) chooseLanguage(chosen);
}

/** Puts the wanted language on show, unless another is wanted by the time that it has come. */
export async function showLanguage(): Promise<void> {
  const wanted = wantedLanguage();
  try {
    const show = localeFor(wanted) === locale() ? null : await loadLanguage(wanted);
    if (wanted === wantedLanguage()) show?.();
  } catch {
    problem.value = _("That language could not be downloaded. Check the connection.");
  }
  document.documentElement.lang = language();
}
