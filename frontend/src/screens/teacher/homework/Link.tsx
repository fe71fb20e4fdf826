// A homework's link, and the way by which the work comes back.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ask } from "../../../engine/ask";
import { _ } from "../../../i18n";
import { Button, Form } from "../../../ui/Button";
import { CopyButton } from "../../../ui/CopyButton";
import { Field, Problem } from "../../../ui/fields";
import { QrCode } from "../../../ui/QrCode";
import { linkToJob } from "../jobs";
import layout from "../layout.module.css";
import { Fold } from "../parts";
import { school } from "../school/school";
import { findSite, giveSite, isSiteGiven, site } from "../site";
import styles from "./Link.module.css";

export const LONGEST_TITLE = 60;

/** A box for one address, which is checked when it is sent. */
function AddressForm(props: { label: string; button: string; use(address: string): unknown }) {
  const [address, problem] = [useSignal(""), useSignal("")];
  const send = async () => {
    await props.use(address.value);
    address.value = "";
  };
  return (
    <Form class="stack" onSend={() => school.act(send, problem)}>
      <Field label={props.label} value={address} inputMode="url" autocomplete="off" required />
      <Problem words={problem.value} />
      <div class="row">
        <button type="submit">{props.button}</button>
      </div>
    </Form>
  );
}

export const SiteForm = () => (
  <AddressForm
    label={_("The address of your school's published Krypto")}
    button={_("Use this address")}
    use={giveSite}
  />
);

function FormSetup({ form }: { form: string | null }) {
  const use = async (link: string) =>
    school.change(_("Hand in now opens your form."), [
      { type: "set form", form: await ask("homework/form", { link }) },
    ]);
  const stop = () => school.edit(_("Hand in opens no form."), { type: "set form", form: null });
  return (
    <Fold title={form ? _("Hand in opens your form") : _("Gather the work with your own form")}>
      {form ? (
        <>
          <p class={`small ${styles.address}`}>{form}</p>
          <p>{_("Download its responses, and give that file to Mark what came in.")}</p>
          <div class="row">
            <Button onPress={stop}>{_("Stop using this form")}</Button>
          </div>
        </>
      ) : (
        <>
          <p>
            {_("Do this once. With no form, each pupil sends you a code from their own device.")}
          </p>
          <ol class={styles.steps}>
            <li>
              {_("Make a Google or Microsoft form with two short questions: Name, and Code.")}
            </li>
            <li>
              {_(
                "In its menu of three dots, choose Pre-fill form (Google) or Get Pre-filled URL (Microsoft).",
              )}
            </li>
            <li>{_("Type CODE as the answer to Code, get the link, and paste it here.")}</li>
          </ol>
          <AddressForm label={_("The pre-filled link")} button={_("Use this form")} use={use} />
        </>
      )}
    </Fold>
  );
}

export function HomeworkLink({ work, view }: { work: Api.WorkView; view: Api.ClassView }) {
  const made = useSignal<string | null>(null);
  const { homework: letters, name: title, due, example } = work;
  const [address, form] = [site.value, view.form];
  useEffect(() => {
    let isWanted = true;
    made.value = null;
    school.run(async () => {
      if (!(await findSite()) || !address || !letters) return;
      const request = { site: address, letters, title, due, form, example };
      const link = await ask("homework/address", request);
      if (isWanted) made.value = link;
    });
    return () => {
      isWanted = false;
    };
  }, [address, letters, title, due, form, example, made]);
  return (
    <>
      {address === null && (
        <div class={`stack ${layout.note}`}>
          <p>
            {_(
              "This copy of Krypto opens only on this computer, so a link to it would be no use to pupils. Say where they can open it.",
            )}
          </p>
          <SiteForm />
        </div>
      )}
      {made.value && (
        <div class={styles.posting}>
          <div class="stack">
            <label class="field">
              {_("Post this one link wherever you post homework")}
              <textarea rows={3} readOnly value={made.value} />
            </label>
            <div class="row">
              <CopyButton class="primary" label={_("Copy the link")} text={made.value} />
            </div>
            {view.pupils.length > 0 && (
              <p class="small">
                {_("It holds no names. Each pupil types their own number.")}{" "}
                <a href={linkToJob("class")}>{_("Print their numbers")}</a>
              </p>
            )}
          </div>
          <QrCode text={made.value} alt={_("A QR code of the link")} />
        </div>
      )}
      <div>
        <FormSetup form={form} />
        {address && isSiteGiven.value && (
          <Fold title={_("Change the site that the link opens")}>
            <SiteForm />
          </Fold>
        )}
      </div>
    </>
  );
}
