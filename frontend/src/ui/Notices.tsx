// What any screen may have to say: that nothing is saved, an error, a wait, or a question.

import { TriangleAlert, X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { activity } from "../engine/activity";
import { _ } from "../i18n";
import { goTo, isOnHomeScreen, linkTo } from "../stores/address";
import { isOn, isRemoved, nameOf, player, turn } from "../stores/players";
import { question } from "../stores/question";
import { isStranded, problem } from "../stores/screen";
import { allIsSaved, foundDamage } from "../stores/storage";
import { Button } from "./Button";
import { Dialog } from "./Dialog";
import styles from "./Notices.module.css";

function Warning({ children, onClose }: { children: ComponentChildren; onClose?(): void }) {
  return (
    <div class={styles.warning}>
      <TriangleAlert />
      <p class="grow">{children}</p>
      {onClose && (
        <button type="button" aria-label={_("Close")} onClick={onClose}>
          <X />
        </button>
      )}
    </div>
  );
}

/** An iPhone gives an app on the Home Screen storage of its own, which starts empty. */
const isNewOnHomeScreen = () =>
  isOnHomeScreen() && !player.value.progress.wins && isOn("home-screen", true);

/** These take room from the screen, so that they cover nothing. */
export function Warnings() {
  const players = linkTo("players");
  return (
    <div role="alert">
      {!allIsSaved.value && (
        <Warning>
          {_("This browser's storage is full or turned off, so nothing new is saved.")}{" "}
          <a href={players}>{_("Save to a file")}</a>
        </Warning>
      )}
      {isRemoved.value && (
        <Warning>
          {_("{name} has been removed from this browser, so nothing new is saved.", {
            name: nameOf(player.value),
          })}{" "}
          <a href={players}>{_("Choose a player")}</a>
        </Warning>
      )}
      {foundDamage.value && (
        <Warning onClose={() => (foundDamage.value = false)}>
          {_(
            "Something that was saved here cannot be read. It is set aside, and the rest is kept.",
          )}
        </Warning>
      )}
      {isNewOnHomeScreen() && (
        <Warning onClose={() => turn("home-screen", false)}>
          {_("Played in Safari before? Your stars are still there.")}{" "}
          <a href={players}>{_("Bring them here")}</a>
        </Warning>
      )}
      {problem.value &&
        (isStranded.value ? (
          <Warning>
            {problem.value}{" "}
            <button type="button" onClick={() => goTo(location.href, true)}>
              {_("Try again")}
            </button>
          </Warning>
        ) : (
          <Warning onClose={() => (problem.value = "")}>{problem.value}</Warning>
        ))}
    </div>
  );
}

export function Activity() {
  const wait = activity.value;
  return (
    <aside class={styles.activity} aria-label={_("Progress")} hidden={!wait}>
      <div class="grow">
        <p role="status">{wait?.words}</p>
        {wait && !wait.retry && (
          <progress
            key={wait.share === null}
            aria-label={_("Progress")}
            value={wait.share ?? undefined}
          />
        )}
      </div>
      {wait?.retry && (
        <button type="button" class="primary" onClick={wait.retry}>
          {_("Try again")}
        </button>
      )}
      <button type="button" onClick={wait?.cancel}>
        {_("Cancel")}
      </button>
    </aside>
  );
}

export function Question() {
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog title={asked.words} onClose={() => asked.answer(null)}>
      <div class={`row ${styles.answers}`}>
        {asked.answers.map((answer, place) => (
          <Button
            key={answer}
            class={place ? "" : "primary"}
            autofocus={!place}
            onPress={() => asked.answer(place)}
          >
            {answer}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
