// A list of things to do, each an icon with words.

import { ChevronRight, type LucideIcon } from "lucide-preact";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Button } from "./Button";
import styles from "./Menu.module.css";

const Close = createContext(() => {});

/** The class that makes any button look like an item. */
export const menuItem = styles.item;

/** `onChosen` is called as any button is pressed, so that a dialog round the menu can close. */
export function Menu(props: { children: ComponentChildren; onChosen?(): void }) {
  return (
    <Close.Provider value={props.onChosen ?? (() => {})}>
      <div class={styles.menu}>{props.children}</div>
    </Close.Provider>
  );
}

interface Item {
  icon: LucideIcon;
  label: string;
}

export function MenuButton(props: Item & { onPress(): unknown; disabled?: boolean }) {
  const close = useContext(Close);
  const press = () => {
    close();
    return props.onPress();
  };
  return (
    <Button class={styles.item} disabled={props.disabled} onPress={press}>
      <props.icon />
      {props.label}
    </Button>
  );
}

export function MenuLink(props: Item & { href: string; note?: string }) {
  return (
    <a class={styles.item} href={props.href}>
      <props.icon />
      <span class="grow">
        {props.label} {props.note && <span class={`small ${styles.note}`}>{props.note}</span>}
      </span>
      <ChevronRight />
    </a>
  );
}

export function MenuSwitch(props: Item & { on: boolean; onChange(on: boolean): unknown }) {
  return (
    <label class={styles.item}>
      <props.icon />
      <span class="grow">{props.label}</span>
      <input
        type="checkbox"
        class={styles.switch}
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
