import { Send, Shuffle } from "lucide-preact";
import { _, listed } from "../../../i18n";
import { today } from "../../../stores/days";
import { useStore } from "../../../stores/screen";
import { Button } from "../../../ui/Button";
import { Field, fieldOf, Lines, Problem, Tick } from "../../../ui/fields";
import { RulesButton, RulesDialog } from "../../../ui/RulesDialog";
import { HowHard } from "../HowHard";
import { Hands, RulesInWords } from "../hands";
import layout from "../layout.module.css";
import { Page } from "../parts";
import { LONGEST_TITLE } from "./Link";
import { HomeworkStore } from "./store";

export function Homework() {
  const store = useStore(HomeworkStore);
  const { settings } = store;
  const { isTyped } = settings.value;
  const dealt = store.current.value?.hands ?? [];
  return (
    <Page title={_("Set homework")}>
      <div class={layout.split}>
        <div class="panel stack">
          <Field label={_("Title")} value={fieldOf(settings, "title")} maxLength={LONGEST_TITLE} />
          <div class="fields">
            <Field label={_("Due")} type="date" min={today()} value={fieldOf(settings, "due")} />
            {!isTyped && (
              <Field
                label={_("Hands")}
                type="number"
                min={1}
                max={30}
                value={fieldOf(settings, "count")}
              />
            )}
          </div>
          {isTyped ? (
            <Lines
              label={_("A hand on each line, such as 5 9 11 2 24 → 21")}
              maxLength={2000}
              value={fieldOf(settings, "typed")}
            />
          ) : (
            <HowHard store={store} />
          )}
          <div>
            <Tick label={_("Pupils do the sums themselves")} value={fieldOf(settings, "sums")} />
            <Tick label={_("I will type the hands")} value={fieldOf(settings, "isTyped")} />
          </div>
          <RulesInWords rules={store.instructions.value} />
          {store.example && <p class="small">{_("It opens with a worked example.")}</p>}
          <div class="row">
            <RulesButton chooser={store.chooser} choice={store.kept.choice.value} />
            {!isTyped && (
              <Button onPress={() => store.dealAgain()}>
                <Shuffle />
                {_("Deal again")}
              </Button>
            )}
          </div>
          <Button class="primary" disabled={!dealt.length} onPress={() => store.set()}>
            <Send />
            {_("Set this homework")}
          </Button>
        </div>
        <div class="stack">
          <Problem words={store.problem.value} />
          <div class={layout.cards}>
            {dealt.map((hands, at) => {
              const { placing, pupils } = store.sets()[at];
              return (
                <Hands
                  key={at}
                  title={isTyped ? _("Your hands") : store.wordsFor(placing) || _("Hands")}
                  note={listed(pupils.map(({ label }) => label))}
                  hands={hands}
                  onSwap={isTyped ? undefined : (place) => store.swap(at, place)}
                />
              );
            })}
          </div>
        </div>
      </div>
      <RulesDialog chooser={store.chooser} />
    </Page>
  );
}
