import { Calculator, Presentation, Spade } from "lucide-preact";
import { _ } from "../../i18n";
import { linkTo } from "../../stores/address";
import { useStore } from "../../stores/screen";
import { HandOnShow } from "../../ui/Card";
import { Frame } from "../../ui/Frame";
import { RulesButton, RulesDialog } from "../../ui/RulesDialog";
import { Odds, Reach, Solutions, Strategies } from "./Findings";
import styles from "./Solver.module.css";
import { SolverStore, type Study } from "./store";

function HandForm({ store }: { store: SolverStore }) {
  const { cards, target } = store.form.value;
  // A second hand may overtake a slow first one, so this is not a `Form`.
  const submit = (event: Event) => {
    event.preventDefault();
    store.solve();
  };
  return (
    <form class={`row ${styles.form}`} onSubmit={submit}>
      <label class={`field ${styles.cards}`}>
        {_("Cards, or a puzzle's ID")}
        <input
          class="figures"
          required
          placeholder="5 9 11 2 24"
          maxLength={200}
          autocomplete="off"
          value={cards}
          onInput={(event) => store.edit("cards", event.currentTarget.value)}
        />
      </label>
      <label class={`field ${styles.target}`}>
        {_("Target")}
        <input
          inputMode="numeric"
          placeholder="21"
          maxLength={20}
          autocomplete="off"
          value={target}
          onInput={(event) => store.edit("target", event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        <Calculator />
        {_("Solve")}
      </button>
      <RulesButton chooser={store.chooser} choice={{ rules: store.rules }} />
    </form>
  );
}

function Results({ puzzle, solved, explained, reach, census }: Study) {
  const hand = { hand: puzzle.id };
  return (
    <>
      <div class={styles.felt}>
        <div class={styles.hand} role="group" aria-label={_("Cards")}>
          <HandOnShow cards={puzzle.cards} target={puzzle.target} />
        </div>
        <div class={`stack ${styles.about}`}>
          <p>{puzzle.instructions}</p>
          <div class="row">
            <a class="button" href={linkTo("play", hand)}>
              <Spade />
              {_("Play this hand")}
            </a>
            <a class="button" href={linkTo("projector", hand)}>
              <Presentation />
              {_("Project it")}
            </a>
          </div>
        </div>
      </div>
      <div class={styles.columns}>
        <div class="stack">
          <Solutions {...solved} />
          <Strategies {...explained} />
        </div>
        <Reach {...reach} target={puzzle.target} />
        <Odds {...census} />
      </div>
    </>
  );
}

export default function Solver() {
  const store = useStore(SolverStore);
  const study = store.study.value;
  return (
    <Frame audience="teacher" title={_("Solver")}>
      <div class="stack">
        <h1>{_("Solver")}</h1>
        <HandForm store={store} />
        {study && <Results key={study.puzzle.id} {...study} />}
      </div>
      <RulesDialog chooser={store.chooser} />
    </Frame>
  );
}
