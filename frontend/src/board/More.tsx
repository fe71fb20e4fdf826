import { useSignal } from "@preact/signals";
import { Ellipsis, Speech, Volume2 } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { _ } from "../i18n";
import { isOn, turn } from "../stores/players";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LanguagePicker } from "../ui/LanguagePicker";
import { Menu, MenuSwitch, menuItem } from "../ui/Menu";
import { voice } from "../ui/speech";
import type { Hand } from "./hand";

/** The More button, and what is under it: the hints so far, the screen's items, and the switches. */
export function More(props: { hand: Hand; children: ComponentChildren }) {
  const isOpen = useSignal(false);
  const close = () => (isOpen.value = false);
  const { hints, rung } = props.hand.hints.ladder.value;
  return (
    <>
      <Button aria-haspopup="dialog" onPress={() => (isOpen.value = true)}>
        <Ellipsis />
        {_("More")}
      </Button>
      {isOpen.value && (
        <Dialog title={_("More")} onClose={close}>
          <Menu onChosen={close}>
            {props.children}
            <Switches />
          </Menu>
          {rung > 0 && (
            <ul aria-label={_("Hints so far")}>
              {hints.slice(0, rung).map((hint) => (
                <li key={hint}>{hint}</li>
              ))}
            </ul>
          )}
          <p class="small">{props.hand.puzzle.instructions}</p>
        </Dialog>
      )}
    </>
  );
}

export const Switches = () => (
  <>
    <LanguagePicker class={menuItem} isNamed />
    <MenuSwitch
      icon={Volume2}
      label={_("Sounds")}
      on={isOn("sound")}
      onChange={(on) => turn("sound", on)}
    />
    {voice.value && (
      <MenuSwitch
        icon={Speech}
        label={_("Read aloud")}
        on={isOn("aloud")}
        onChange={(on) => turn("aloud", on)}
      />
    )}
  </>
);
