import { useSignal } from "@preact/signals";
import { _ } from "../../i18n";
import { goTo, linkTo, screenAt } from "../../stores/address";
import { Form } from "../../ui/Button";
import { Problem } from "../../ui/fields";
import { isScreen } from "../routes";

/** A mail or chat program wraps a link in one of its own, and so does the next that it meets. */
function unwrapped(text: string): string {
  const [, inner] = text.match(/[?&](?:url|q)=(https?[:%][^&\s]+)/i) ?? [];
  return inner ? unwrapped(new URLSearchParams(`link=${inner}`).get("link") ?? "") : text;
}

/** This site's address for a link to any copy of Krypto, or null if the text holds none. */
function ownLinkFor(pasted: string): string | null {
  const text = unwrapped(pasted);
  const [, page, fragment] = text.match(/\/(homework|class)[^\s#/]*(#(?:v|key)=\S+)/) ?? [];
  if (fragment && isScreen(page)) return linkTo(page) + fragment;
  const [, path = "", query] = text.match(/(\S*?)\?(\S*(?:set|hand|lesson|room)=\S+)/) ?? [];
  const screen = screenAt(path);
  return query && isScreen(screen)
    ? linkTo(screen, Object.fromEntries(new URLSearchParams(query)))
    : null;
}

/** Opens a link here, for an app on the Home Screen, whose links open in the browser instead. */
export function PasteLink() {
  const [text, isRefused] = [useSignal(""), useSignal(false)];
  const open = () => {
    const link = ownLinkFor(text.value);
    isRefused.value = !link;
    if (link) goTo(link);
  };
  return (
    <Form class="stack" onSend={open}>
      <div class="row">
        <input
          class="grow"
          aria-label={_("Paste a link")}
          placeholder={_("Paste a link")}
          autocomplete="off"
          autocapitalize="off"
          required
          value={text.value}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
        <button type="submit">{_("Open")}</button>
      </div>
      {isRefused.value && (
        <Problem
          words={_("That is not a link to homework or to a hand. Copy all of it, and try again.")}
        />
      )}
    </Form>
  );
}
