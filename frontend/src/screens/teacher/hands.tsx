// The hands that have been dealt for some pupils, to look over and swap.

import { RefreshCw } from "lucide-preact";
import { _ } from "../../i18n";
import { Button } from "../../ui/Button";
import { handInFigures } from "../../ui/maths";
import styles from "./hands.module.css";
import { Panel } from "./parts";

export type Hand = Pick<Api.PuzzleView, "id" | "cards" | "target">;

export const briefly = ({ id, cards, target }: Hand): Hand => ({ id, cards, target });

export const RulesInWords = ({ rules }: { rules: string[] }) => (
  <div class="small">
    {rules.map((words) => (
      <p key={words}>{words}</p>
    ))}
  </div>
);

interface Props {
  title: string;
  /** Who they are for. */
  note?: string;
  hands: Hand[];
  onSwap?(place: number): unknown;
}

export function Hands({ title, note, hands, onSwap }: Props) {
  return (
    <Panel title={title}>
      {note && <p class="small">{note}</p>}
      <ol class={styles.hands}>
        {hands.map((hand, place) => (
          <li key={place}>
            <span class="numerals" aria-live="polite">
              {handInFigures(hand)}
            </span>
            {onSwap && (
              <Button
                aria-label={_("Swap hand {number} for {title}", { number: place + 1, title })}
                title={_("Swap")}
                onPress={() => onSwap(place)}
              >
                <RefreshCw />
              </Button>
            )}
          </li>
        ))}
      </ol>
    </Panel>
  );
}
