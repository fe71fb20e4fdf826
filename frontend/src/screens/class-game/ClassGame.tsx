// A pupil's side of a class game: the code, each hand's key, the board, and a letter to hold up.

import { useSignal } from "@preact/signals";
import { KeyRound } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board";
import type { Hand } from "../../board/hand";
import { celebrate } from "../../board/Win";
import { _, listed } from "../../i18n";
import { linkTo } from "../../stores/address";
import { player } from "../../stores/players";
import { useStore } from "../../stores/screen";
import { Button, Form } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { FocusedHeading } from "../../ui/FocusedHeading";
import { Problem } from "../../ui/fields";
import { useSpeech } from "../../ui/speech";
import { chip, Sheet, Table } from "../../ui/Table";
import { HandIn } from "../homework/HandIn";
import { NumberBox } from "../homework/NumberBox";
import styles from "./ClassGame.module.css";
import { ClassGameStore } from "./pupil-store";
import { colourOf, handLine } from "./words";

interface Props {
  store: ClassGameStore;
}

/** A box for what is on the board, which is sent when it is whole. */
function Entry(
  props: Props & { label: string; button: string; digits?: number; send(text: string): unknown },
) {
  const [typed, box] = [useSignal(""), useRef<HTMLInputElement>(null)];
  useLayoutEffect(() => box.current?.focus(), []);
  const send = async () => {
    await props.send(typed.value);
    if (props.digits) typed.value = "";
  };
  const type = (text: string) => {
    typed.value = text;
    if (text.length === props.digits) send();
  };
  return (
    <Form class="stack centred" onSend={send}>
      <label class="field">
        <strong>{props.label}</strong>
        <input
          ref={box}
          class={`numerals ${styles.entry}`}
          inputMode={props.digits ? "numeric" : "text"}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          autofocus
          required
          value={typed.value}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <Problem words={props.store.problem.value} />
      <button type="submit" class="primary">
        {props.button}
      </button>
    </Form>
  );
}

const KeyEntry = ({ store }: Props) => (
  <Entry
    store={store}
    label={_("Type the key on the board")}
    button={_("Open")}
    digits={4}
    send={(key) => store.giveKey(key)}
  />
);

function Letter({ store, hand, place }: Props & { hand: Hand; place: number }) {
  const { latest = "", found = [] } = store.letters.value ?? {};
  const ways = store.game.value?.hands[place].letters.length ?? 0;
  const others = found.filter((letter) => letter !== latest);
  const news = _("You found way {letter}. Hold it up!", { letter: latest });
  useSpeech(news);
  useLayoutEffect(() => {
    if (store.win.value?.gained) celebrate();
  }, []);
  return (
    <section
      class={styles.letter}
      style={{ background: colourOf(latest) }}
      aria-label={_("Your letter")}
    >
      <FocusedHeading>{news}</FocusedHeading>
      <p class={`numerals ${styles.huge}`} aria-hidden="true">
        {latest}
      </p>
      <p>{others.length > 0 && _("You have also found {letters}.", { letters: listed(others) })}</p>
      {found.length < ways ? (
        <Button onPress={() => store.findAnother(hand)}>{_("Find another way")}</Button>
      ) : (
        <p>{_("That is every way! Wait for the next key.")}</p>
      )}
    </section>
  );
}

function Finish({ store }: Props) {
  const typed = useSignal(String(player.value.pupilNumber ?? ""));
  const [sitting, handIn] = [store.sitting.value, store.handIn.value];
  return (
    <Sheet>
      <h2 class="centred">{_("That is the end of the game.")}</h2>
      <Form class="stack centred" onSend={() => store.handInAs(Number(typed.value))}>
        <NumberBox typed={typed}>
          {_("To hand in your work, type the number that your teacher gave you.")}
        </NumberBox>
        <button type="submit" class="primary">
          {_("Hand in")}
        </button>
        <Button onPress={() => store.handInAs()}>{_("I have no number")}</Button>
      </Form>
      {sitting && handIn && (
        <Dialog title={_("Hand in")} onClose={() => (store.handIn.value = null)}>
          <HandIn sitting={sitting} {...handIn} />
        </Dialog>
      )}
    </Sheet>
  );
}

function Playing({ store }: Props) {
  const [hand, place] = [store.hand.value, store.sitting.value?.at ?? 0];
  if (!hand) return null;
  if (store.win.value && store.letters.value?.hand === hand)
    return <Letter store={store} hand={hand} place={place} />;
  return <Board hand={hand} onHint={() => store.hint(hand)} />;
}

export default function ClassGame() {
  const store = useStore(ClassGameStore);
  const [game, key, ending] = [store.game.value, store.key.value, store.ending.value];
  const close = () => {
    [store.isAskingKey.value, store.problem.value] = [false, ""];
  };
  const corner = key && (
    <Button class={chip} aria-haspopup="dialog" onPress={() => store.next()}>
      <KeyRound />
      {_("New key")}
    </Button>
  );
  const title = key && !ending ? handLine(store.sitting.value?.at ?? 0) : _("Class game");
  return (
    <Table title={title} back={linkTo("together")} corner={corner}>
      {!key && !store.isLoading.value && (
        <Sheet>
          {game ? (
            <KeyEntry store={store} />
          ) : (
            <Entry
              store={store}
              label={_("Type the code on the board")}
              button={_("Join")}
              send={(code) => store.join(code)}
            />
          )}
        </Sheet>
      )}
      {key && (ending ? <Finish store={store} /> : <Playing store={store} />)}
      {store.isAskingKey.value && (
        <Dialog title={_("The next hand")} onClose={close}>
          <KeyEntry store={store} />
        </Dialog>
      )}
    </Table>
  );
}
