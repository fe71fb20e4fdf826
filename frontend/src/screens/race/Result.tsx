// The end of a race: who won, what that did for the ladder, and whom to race next.

import { Trophy } from "lucide-preact";
import { _ } from "../../i18n";
import type { Race } from "../../stores/record";
import { Button } from "../../ui/Button";
import { FocusedHeading } from "../../ui/FocusedHeading";
import { recordOf, ruleOf } from "./Ladder";
import styles from "./Race.module.css";
import { Robot } from "./Robot";
import type { RaceStore, Rival } from "./store";

function verdictOn(outcome: Race["outcome"], lead: number, name: string): string {
  if (outcome === "beaten") return _("You beat {name}!", { name });
  if (outcome === "beaten-again") return _("You beat {name} again!", { name });
  if (lead < 0) return _("{name} wins this time.", { name });
  if (outcome === "lost") return _("{name} is not beaten this time.", { name });
  return lead ? _("You win!") : _("It's a draw!");
}

interface Props {
  store: RaceStore;
  room: Api.RoomView;
  rival: Rival;
  ladder: Api.LadderView;
}

export function Result({ store, room, rival, ladder }: Props) {
  const [[{ score: yours }, { score: theirs }], { name }] = [room.players, rival];
  const outcome = store.race.value?.outcome;
  const hasWon = outcome ? outcome !== "lost" : yours > theirs;
  const rung = rival.place === undefined ? undefined : ladder.rungs[rival.place];
  const next = rung && hasWon ? ladder.rungs.find((each) => each.name === ladder.next) : undefined;
  const race = (robot: string) => () => store.act(() => store.begin(robot));
  return (
    <div class={`stack centred ${styles.result}`}>
      {hasWon ? <Trophy class={styles.trophy} /> : <Robot {...rival} />}
      <FocusedHeading>{verdictOn(outcome, yours - theirs, name)}</FocusedHeading>
      <p>{_("You {yours}, {name} {theirs}", { yours, name, theirs })}</p>
      {rung && <p class="small">{hasWon ? recordOf(rung.rivalry) : ruleOf(ladder)}</p>}
      {rung && hasWon && !next && <p>{_("You have beaten every robot on the ladder!")}</p>}
      {next && (
        <Button class="primary" onPress={race(next.name)}>
          {_("Race {name}", { name: next.title })}
        </Button>
      )}
      <Button class={next ? undefined : "primary"} onPress={race(rung?.name ?? rival.strength)}>
        {_("Play again")}
      </Button>
      <Button onPress={() => store.leave()}>{_("Race another robot")}</Button>
    </div>
  );
}
