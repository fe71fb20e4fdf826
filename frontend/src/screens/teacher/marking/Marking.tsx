import { useSignal } from "@preact/signals";
import { CheckCheck, FileUp } from "lucide-preact";
import { _, pgettext } from "../../../i18n";
import { Button, Form } from "../../../ui/Button";
import { Field, Lines, Problem } from "../../../ui/fields";
import { FileButton } from "../../../ui/files";
import { Notes, Page, Panel } from "../parts";
import { Reading } from "../reading/Reading";
import { mark, marking } from "./store";

/** What must be settled before the last file can be marked. */
function Trouble() {
  const link = useSignal("");
  const current = marking.value;
  if (!current?.hasFailed.value || current.filed.value) return null;
  const { source, problem, needsLink } = current;
  return (
    <Panel title={_("Before this can be marked")}>
      <Problem words={problem.value} />
      <Notes notes={source.reading.value?.notes ?? []} />
      {needsLink.value ? (
        <Form class="stack" onSend={() => current.withLink(link.value)}>
          <Field label={_("The homework's link")} value={link} autocomplete="off" required />
          <div class="row">
            <button type="submit">{_("Mark with this link")}</button>
          </div>
        </Form>
      ) : (
        <Reading source={source} of="answers" />
      )}
    </Panel>
  );
}

export function Marking() {
  const pasted = useSignal("");
  const dropped = (event: DragEvent) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    mark(file);
  };
  return (
    <Page title={_("Mark what came in")}>
      <Trouble />
      <div class="panel stack">
        <p>
          {_(
            "Give your form's export just as it was downloaded, or paste any text that holds hand-in codes. What has been marked before is left as it is.",
          )}
        </p>
        <div class="row">
          <FileButton onFile={mark}>
            <FileUp />
            {_("Mark a file (CSV, xlsx or zip)")}
          </FileButton>
        </div>
        <Lines
          label={_("Or paste codes, or answers with their headings")}
          value={pasted}
          onDrop={dropped}
        />
        <div class="row">
          <Button
            class="primary"
            disabled={!pasted.value.trim()}
            onPress={() => mark(pasted.value)}
          >
            <CheckCheck />
            {pgettext("verb", "Mark")}
          </Button>
        </div>
        <p class="small">
          {_(
            "In a quiz of your own, put each hand in its question, like “Make 21 from 5, 9, 11, 2, 24”.",
          )}
        </p>
      </div>
    </Page>
  );
}
