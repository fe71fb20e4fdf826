// Files, to and from the user's computer.

import type { ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

/** The browser may not have begun to read it yet. */
const revokeLater = (url: string) => void setTimeout(() => URL.revokeObjectURL(url), 60_000);

export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  revokeLater(href);
}

export const saveJson = (name: string, content: object): void =>
  saveFile(`${name}.json`, new Blob([JSON.stringify(content)], { type: "application/json" }));

/** A button that asks for a file. */
export function FileButton(props: { children: ComponentChildren; onFile(file: File): unknown }) {
  const picker = useRef<HTMLInputElement>(null);
  const chosen = (field: HTMLInputElement) => {
    const [file] = field.files ?? [];
    field.value = ""; // so that the same file can be chosen again
    if (file) props.onFile(file);
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {props.children}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
    </>
  );
}

/** A picture that the engine made. */
export function Picture({ of, alt, ...rest }: { of: Blob; alt: string } & ComponentProps<"img">) {
  const src = useMemo(() => URL.createObjectURL(of), [of]);
  useLayoutEffect(() => () => revokeLater(src), [src]);
  return <img src={src} alt={alt} {...rest} />;
}
