// For a table with real cards: settling whether a hand can be done, with no spoiler.

import { useSignal } from "@preact/signals";
import { ask } from "../../engine/ask";
import { _ } from "../../i18n";
import { Button, Form } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Problem } from "../../ui/fields";
import { handInFigures } from "../../ui/maths";
import type { TableStore } from "./store";

export function CheckHand({ store }: { store: TableStore }) {
  const [typed, problem] = [useSignal(""), useSignal("")];
  const found = useSignal<{ hand: string; way: string | null; isShown: boolean } | null>(null);
  const check = async () => {
    found.value = null;
    const puzzle = await ask("puzzles", { cards: typed.value });
    const { way } = await ask("puzzles/{puzzle_id}/worked", { puzzle_id: puzzle.id });
    found.value = { hand: handInFigures(puzzle), way, isShown: false };
  };
  const answer = found.value;
  return (
    <Dialog title={_("Can it be done?")} onClose={() => (store.dialog.value = null)}>
      <Form class="stack" onSend={() => store.act(check, problem)}>
        <Field
          label={_("The five cards, then the target")}
          class="figures"
          autofocus
          required
          placeholder="5 9 11 2 24 21"
          maxLength={200}
          autocomplete="off"
          value={typed}
        />
        <button type="submit" class="primary">
          {_("Check")}
        </button>
      </Form>
      <Problem words={problem.value} />
      <p role="status">
        {answer &&
          (!answer.way
            ? _("{hand} cannot be done. Deal again.", { hand: answer.hand })
            : answer.isShown
              ? _("One way: {way}", { way: answer.way })
              : _("{hand} can be done.", { hand: answer.hand }))}
      </p>
      {answer?.way && !answer.isShown && (
        <Button onPress={() => (found.value = { ...answer, isShown: true })}>
          {_("Show a way")}
        </Button>
      )}
    </Dialog>
  );
}
