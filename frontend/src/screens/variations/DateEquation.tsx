import { CircleCheck, Grid3x3, Lightbulb } from "lucide-preact";
import { _, ngettext } from "../../i18n";
import { linkTo } from "../../stores/address";
import { Button } from "../../ui/Button";
import { Fitted } from "../../ui/Fitted";
import { unbroken } from "../../ui/maths";
import { chip, Table } from "../../ui/Table";
import type { DateGame } from "./date";
import { Puzzle, Tick } from "./Puzzle";
import styles from "./Variations.module.css";

function Fields({ options }: { options: URLSearchParams }) {
  return (
    <>
      <label class="field">
        {_("Date")}
        <input
          name="date"
          placeholder={_("Today")}
          maxLength={60}
          autocomplete="off"
          defaultValue={options.get("date") ?? ""}
        />
      </label>
      <fieldset>
        <legend>{_("Allow")}</legend>
        <Tick options={options} name="join" label={_("Joined digits")} />
        <Tick options={options} name="any_order" label={_("Any order")} />
      </fieldset>
    </>
  );
}

export function DateEquation({ game }: { game: DateGame }) {
  const [round, { equations }] = [game.round.value, game];
  const hints = game.hints.filter((each) => each !== game.message.value?.message);
  const other = (
    <a class={`${chip} ${styles.other}`} href={linkTo("variations", { game: "fours" })}>
      <Grid3x3 />
      {_("Four fours")}
    </a>
  );
  const hint = (
    <Button class={chip} onPress={() => game.hint()}>
      <Lightbulb />
      {_("Hint")}
    </Button>
  );
  const date = <p class={`numerals ${styles.date}`}>{round?.view.date}</p>;
  return (
    <Table title={_("Date equation")} back={linkTo("more")} below={date} corner={other}>
      {round && (
        <Puzzle
          game={game}
          task={game.task}
          label={_("Your equation")}
          tools={hint}
          fields={<Fields options={round.options} />}
        >
          <h2>
            {equations.length
              ? ngettext(
                  "You have found {count} equation.",
                  "You have found {count} equations.",
                  equations.length,
                )
              : _("The equations that you find go here.")}
          </h2>
          <Fitted class="grow">
            <ul class={`numerals ${styles.equations}`} aria-label={_("Your equations")}>
              {equations.map((equation) => (
                <li key={equation}>
                  <CircleCheck />
                  {unbroken(equation)}
                </li>
              ))}
            </ul>
            <ul class={styles.hints} aria-label={_("Earlier hints")}>
              {hints.map((each) => (
                <li key={each}>{each}</li>
              ))}
            </ul>
          </Fitted>
        </Puzzle>
      )}
    </Table>
  );
}
