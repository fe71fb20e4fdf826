import { signal } from "@preact/signals";
import { Download } from "lucide-preact";
import { ask } from "../../../engine/ask";
import { _, locale, pgettext } from "../../../i18n";
import { deal } from "../../../stores/dealing";
import { RulesChooser } from "../../../stores/rules";
import { ScreenStore, useStore } from "../../../stores/screen";
import { Kept } from "../../../stores/teaching";
import { Button } from "../../../ui/Button";
import { Tick } from "../../../ui/fields";
import { saveFile } from "../../../ui/files";
import { RulesButton, RulesDialog } from "../../../ui/RulesDialog";
import { SelectField } from "../../../ui/Select";
import layout from "../layout.module.css";
import { Page } from "../parts";
import { type Paper, usualPaper } from "./paper";

class DeckStore extends ScreenStore {
  readonly paper = signal(usualPaper());
  readonly backs = signal(false);
  /** A hand, for the words of its rules. */
  readonly sample = signal<Api.PuzzleView | null>(null);
  readonly kept = new Kept("teacher");
  readonly chooser = new RulesChooser(this, async (choice) => {
    this.sample.value = await this.kept.chooseIfDealt(choice);
  });

  async start() {
    this.sample.value = await deal(this.kept.choice.value);
  }

  download(): Promise<void> {
    const request = {
      rules: this.kept.choice.value.rules,
      paper: this.paper.value,
      backs: this.backs.value,
      language: locale(),
    };
    return this.act(async () =>
      saveFile("krypto-deck.pdf", await ask("teacher/deck.pdf", request)),
    );
  }
}

export const PaperChoice = ({ paper }: { paper: { value: Paper } }) => (
  <SelectField
    label={pgettext("size of paper", "Paper")}
    options={[
      ["a4", "A4"],
      ["letter", pgettext("size of paper", "Letter")],
    ]}
    value={paper.value}
    onChoose={(chosen) => (paper.value = chosen as Paper)}
  />
);

export function Deck() {
  const store = useStore(DeckStore);
  return (
    <Page title={_("Print a deck")}>
      <div class="panel stack">
        <p>
          {_(
            "The deck in your rules, nine cards to a page, with cut marks and a rules card. Print it at actual size.",
          )}
        </p>
        <p class="small">{store.sample.value?.instructions}</p>
        <div class={`row ${layout.level}`}>
          <PaperChoice paper={store.paper} />
          <Tick label={_("With backs, for printing on both sides")} value={store.backs} />
        </div>
        <div class="row">
          <Button class="primary" onPress={() => store.download()}>
            <Download />
            {_("Download the deck")}
          </Button>
          <RulesButton chooser={store.chooser} choice={store.kept.choice.value} />
        </div>
      </div>
      <RulesDialog chooser={store.chooser} />
    </Page>
  );
}
