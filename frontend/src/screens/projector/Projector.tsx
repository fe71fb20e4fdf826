import {
  Eraser,
  Eye,
  Grid3x3,
  History,
  Hourglass,
  Keyboard,
  Shuffle,
  SlidersHorizontal,
} from "lucide-preact";
import { action } from "../../board/Board";
import { _, ngettext } from "../../i18n";
import { linkTo } from "../../stores/address";
import { useStore } from "../../stores/screen";
import { Button, Form } from "../../ui/Button";
import { CopyButton } from "../../ui/CopyButton";
import { Dialog } from "../../ui/Dialog";
import { FullScreen } from "../../ui/FullScreen";
import { binding, Field, Problem } from "../../ui/fields";
import { MenuButton, menuItem } from "../../ui/Menu";
import { RulesDialog } from "../../ui/RulesDialog";
import { SelectField } from "../../ui/Select";
import { Table } from "../../ui/Table";
import { ClassBoard } from "./ClassBoard";
import { Clock, MethodForm } from "./controls";
import { Methods } from "./Methods";
import styles from "./Projector.module.css";
import { ProjectorStore } from "./store";
import { TablesDialog } from "./TablesDialog";
import { MINUTES } from "./timer";
import type { Shown } from "./wall-store";

interface Props {
  store: ProjectorStore;
  shown: Shown;
}

function TypedHand({ store }: { store: ProjectorStore }) {
  const typed = store.typedHand.value;
  if (!typed) return null;
  const trouble = store.handProblem.value || typed.doubts.join(" ");
  return (
    <Dialog title={_("Type a hand")} onClose={() => (store.typedHand.value = null)}>
      <Form class="stack" onSend={() => store.showTypedHand()}>
        <Field
          label={_("The cards, then the target")}
          autofocus
          required
          placeholder={_("5 9 11 2 24 make 21")}
          maxLength={200}
          autocomplete="off"
          value={binding(typed.cards, (cards) => store.typeHand(cards))}
        />
        <Problem words={trouble} />
        <button type="submit" class="primary">
          {typed.doubts.length ? _("Show it anyway") : _("Show")}
        </button>
      </Form>
    </Dialog>
  );
}

function Items({ store, shown }: Props) {
  const [{ timer, chooser, kept }, { wall }] = [store, shown];
  const hasEarlier = wall.earlier.value.length > 0;
  return (
    <>
      <MenuButton icon={Eye} label={_("Show a solution")} onPress={() => store.reveal(shown)} />
      <MenuButton icon={Keyboard} label={_("Type a hand")} onPress={() => store.typeHand("")} />
      <MenuButton
        icon={SlidersHorizontal}
        label={_("Rules and level")}
        onPress={() => chooser.open(kept.choice.value)}
      />
      <MenuButton icon={Grid3x3} label={_("Times tables")} onPress={() => store.chooseTables()} />
      {hasEarlier && (
        <MenuButton
          icon={History}
          label={_("Show the methods from earlier")}
          onPress={() => store.act(() => wall.showEarlier())}
        />
      )}
      <MenuButton
        icon={Eraser}
        label={_("Clear the wall")}
        disabled={!hasEarlier && !wall.methods.value.length}
        onPress={() => store.clearWall(shown)}
      />
      <CopyButton class={menuItem} label={_("Copy link")} text={location.href} />
      <FullScreen />
      <div class={`${menuItem} ${styles.length}`}>
        <Hourglass />
        <SelectField
          label={_("Timer length")}
          options={MINUTES.map((count) => [
            count,
            ngettext("{count} minute", "{count} minutes", count),
          ])}
          value={timer.minutes.value}
          onChoose={(minutes) => timer.reset(Number(minutes))}
        />
      </div>
    </>
  );
}

export default function Projector() {
  const store = useStore(ProjectorStore);
  const shown = store.shown.value;
  const corner = (
    <>
      {shown && <MethodForm class={styles.inTopRow} store={store} shown={shown} />}
      <Clock timer={store.timer} />
      <Button class={`${action} ${styles.deal}`} onPress={() => store.dealAgain()}>
        <Shuffle />
        {_("Deal")}
      </Button>
    </>
  );
  return (
    <Table title={_("Projector")} hidesTitle back={linkTo("teacher")} corner={corner}>
      {shown && (
        <div class={styles.hand}>
          <ClassBoard store={store} shown={shown} more={<Items store={store} shown={shown} />} />
          <Methods store={store} shown={shown} />
        </div>
      )}
      <TypedHand store={store} />
      <TablesDialog store={store} />
      <RulesDialog chooser={store.chooser} />
    </Table>
  );
}
