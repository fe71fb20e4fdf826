import { CircleAlert, CircleCheck, CircleQuestionMark, Lightbulb } from "lucide-preact";
import { linesAt, Quote, unbroken } from "../ui/maths";
import styles from "./Coach.module.css";
import type { Message } from "./hand";

function toneOf({ correct, reason, isHint }: Message) {
  if (reason === "unreadable") return { Icon: CircleQuestionMark, style: styles.hint };
  if (correct) return { Icon: CircleCheck, style: styles.right };
  if (correct === false) return { Icon: CircleAlert, style: styles.wrong };
  return isHint ? { Icon: Lightbulb, style: styles.hint } : null;
}

/** The one place that the coach speaks from. A plain remark has no bubble. */
export function Coach({ says }: { says: Message }) {
  const tone = toneOf(says);
  return (
    // A long message scrolls, by keyboard too.
    <div class={`${styles.coach} ${tone?.style ?? ""}`} tabIndex={tone ? 0 : undefined}>
      {tone && <tone.Icon />}
      <p role="status">
        {says.typed && says.span && (
          <span class={styles.quote}>
            <Quote {...linesAt(says.typed, says.span)} />{" "}
          </span>
        )}
        {unbroken(says.message)}
      </p>
    </div>
  );
}
