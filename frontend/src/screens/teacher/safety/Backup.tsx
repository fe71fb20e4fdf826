import { useSignal } from "@preact/signals";
import { Download, Upload } from "lucide-preact";
import { _ } from "../../../i18n";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { FileButton, saveJson } from "../../../ui/files";
import layout from "../layout.module.css";
import { Page, Panel } from "../parts";
import { leftBehind } from "../school/format-1";
import { school } from "../school/school";
import { unsaved } from "../school/shelf";
import { loadBackup } from "./backup-file";
import {
  backupFile,
  canKeepFile,
  chooseFile,
  fileProblem,
  isPromised,
  saveBackup,
  stopKeepingFile,
  updateFile,
} from "./backups";
import { PinChooser } from "./Lock";
import { pin } from "./lock";
import styles from "./Safety.module.css";

export const LoadBackup = () => (
  <FileButton onFile={(file) => school.act(() => loadBackup(file))}>
    <Upload />
    {_("Load a backup")}
  </FileButton>
);

const SaveBackup = () => (
  <Button onPress={() => school.act(saveBackup)}>
    <Download />
    {_("Save a backup")}
  </Button>
);

/** What puts marks at risk. Each stays in view until it is mended. */
export function Risks() {
  const damaged = [...school.damaged.value, ...leftBehind.value];
  return (
    <div role="alert" class={styles.risks}>
      {unsaved.value.size > 0 && (
        <div class="problem row">
          <p>
            {_("This browser's storage is full or turned off, so your last changes are not saved.")}
          </p>
          <SaveBackup />
        </div>
      )}
      {fileProblem.value && (
        <div class="problem row">
          <p>{fileProblem.value}</p>
          <Button onPress={updateFile}>{_("Update it")}</Button>
        </div>
      )}
      {damaged.length > 0 && (
        <div class="problem row">
          <p>
            {_(
              "A class or a set of sheets here is damaged, or is from a newer Krypto. It has been left as it is.",
            )}
          </p>
          <Button onPress={() => saveJson(_("Krypto damaged classes"), damaged)}>
            {_("Save it to a file")}
          </Button>
        </div>
      )}
    </div>
  );
}

function KeptFile() {
  const name = backupFile.value?.handle.name;
  return (
    <Panel title={_("A file that is always up to date")}>
      <p>
        {name
          ? _("Every change is also written to {name}.", { name })
          : _(
              "Krypto can write every change to one file. Put it in a folder that your school keeps in step, and open the same file at home.",
            )}
      </p>
      <div class="row">
        {name ? (
          <Button onPress={stopKeepingFile}>{_("Stop writing to it")}</Button>
        ) : (
          <>
            <Button onPress={() => chooseFile(true)}>{_("Start a new file")}</Button>
            <Button onPress={() => chooseFile(false)}>{_("Use a file that I have")}</Button>
          </>
        )}
      </div>
    </Panel>
  );
}

export function Backup() {
  const isChanging = useSignal(false);
  const close = () => {
    isChanging.value = false;
  };
  return (
    <Page title={_("Backups and PIN")}>
      <div class={layout.columns}>
        <Panel title={_("Backups")}>
          {!backupFile.value && (
            <p>
              {isPromised.value
                ? _("Your classes are in this browser alone. It has promised not to erase them.")
                : _(
                    "Your classes are in this browser alone, and it may erase them. So Krypto saves a backup whenever you leave after making changes.",
                  )}
            </p>
          )}
          <p>{_("Loading a backup merges it with what is here, so no newer work is lost.")}</p>
          <div class="row">
            <SaveBackup />
            <LoadBackup />
          </div>
        </Panel>
        {canKeepFile() && <KeptFile />}
        {pin.value && school.real.value.some(({ view }) => view.is_private) && (
          <Panel title={_("PIN")}>
            <p>
              {_(
                "The records lock when you open the projector or the game, and after 15 minutes away.",
              )}
            </p>
            <div class="row">
              <Button onPress={() => (isChanging.value = true)}>{_("Change the PIN")}</Button>
            </div>
          </Panel>
        )}
      </div>
      {isChanging.value && (
        <Dialog title={_("Change the PIN")} onClose={close}>
          <PinChooser onChosen={close} />
        </Dialog>
      )}
    </Page>
  );
}
