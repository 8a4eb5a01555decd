// On the start page: where the user's files are, and the ways to take them out, bring them in and remove them.
import { useState } from "preact/hooks";
import { get, nameOf, request, saveAs, send } from "../api";
import { FileButton } from "../form/uploads";
import { Dialog } from "../ui/Dialog";
import { Button, IconButton } from "../ui/Icon";
import { useAnswer, useTask } from "../ui/tasks";
import { counted, Problem } from "../ui/Words";
import { Offline } from "./Offline";
import { isPersistent } from "./persistence";

async function saveAll(): Promise<void> {
  const response = await request("/api/files/zip");
  saveAs(await response.blob(), nameOf(response));
}

/** It stands under the user's encounters, since the whole story is far down the page. */
export function KeepingNote() {
  const showIt = () => document.querySelector(".keeping")?.scrollIntoView();
  return (
    <p class="quiet keeping-note">
      These are kept only in this browser.{" "}
      <button type="button" class="link" onClick={showIt}>
        How to keep them safe
      </button>
    </p>
  );
}

export function Keeping({ onChanged }: { onChanged: () => void }) {
  const task = useTask();
  const [news, setNews] = useState("");
  const [isListing, setListing] = useState(false);
  async function takeIn(zip: File) {
    setNews("");
    const { count, folder } = await send<{ count: number; folder: string }>("/api/files/zip", { name: zip.name }, zip);
    const place = folder && ` Some have the names of other files of yours, so they are all in the folder ${folder}`;
    setNews(count ? `Took in ${counted(count, "file")}.${place}` : "You have all of those files already.");
    onChanged();
  }
  return (
    <section aria-label="Your files" class="stack keeping">
      <h2 class="rule">Your files</h2>
      <p>
        <b>They are kept only in this browser, on this device</b>, and are sent nowhere. They are lost if you clear the
        browser's site data, remove the browser, or close a private window.
        {!isPersistent.value && " The browser may also drop them if space runs short, or after a week or more unused."}{" "}
        So save them as a zip now and then. The zip also takes them to another device, or to printkit on a computer.
      </p>
      <div class="buttons">
        <Button icon="download" label="Save them all as a zip" disabled={task.busy} onClick={() => task.run(saveAll)} />
        <FileButton label="Take in a zip" accept=".zip" onFile={(zip) => task.run(() => takeIn(zip))} />
        <Button icon="delete-outline" label="Remove files" kind="plain" onClick={() => setListing(true)} />
      </div>
      <Problem text={task.problem} />
      {news && (
        <p class="advice" role="status">
          {news}
        </p>
      )}
      <Offline />
      <a class="link quiet" href="LICENSES.txt">
        Licences and credits
      </a>
      {isListing && <Removing onChanged={onChanged} onClose={() => setListing(false)} />}
    </section>
  );
}

function Removing({ onChanged, onClose }: { onChanged: () => void; onClose: () => void }) {
  const task = useTask();
  const [chosen, setChosen] = useState<string | null>(null);
  const { answer, problem } = useAnswer(() => get<string[]>("/api/files"), [task.busy]);
  const remove = (name: string) => task.run(() => send("/api/files/remove", { name }, {}).then(onChanged));
  return (
    <Dialog title="Remove files" onClose={onClose}>
      <Problem text={problem ?? task.problem} />
      {answer?.length === 0 && <p class="empty">You have no files here.</p>}
      <ul class="own-files">
        {answer?.map((name) => (
          <li key={name}>
            <span>{name}</span>
            {name === chosen ? (
              <Button icon="close" label="Remove for good" disabled={task.busy} onClick={() => remove(name)} />
            ) : (
              <span />
            )}
            <IconButton
              icon={name === chosen ? "undo" : "delete-outline"}
              label={name === chosen ? `Keep ${name}` : `Remove ${name}`}
              onClick={() => setChosen(name === chosen ? null : name)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
