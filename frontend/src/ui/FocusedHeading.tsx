import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A heading that takes the focus, so that a key meant for the cards presses nothing. */
export function FocusedHeading(props: { class?: string; children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus(), []);
  return <h2 ref={heading} tabIndex={-1} {...props} />;
}
