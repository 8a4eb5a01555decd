// On the start page: work that a closed tab could not save. It is merged into its file once the studio answers.
import { useEffect, useState } from "preact/hooks";
import { connection } from "../api";
import { type Draft, offerLeftDrafts } from "../file/drafts";
import { OpenFile } from "../file/open";
import { Button } from "../ui/Icon";
import { go } from "./route";

const LOOK_AGAIN = 1000;

async function leftDrafts(): Promise<Draft[]> {
  const found: Draft[] = [];
  await offerLeftDrafts(null, (draft) => {
    found.push(draft);
    return false;
  });
  return found;
}

/** True if it was saved with no question to ask. */
async function saveIfClear({ target }: Draft): Promise<boolean> {
  const file = new OpenFile(target);
  await file.sync();
  await file.close();
  return file.isOpen.value && !file.unsaved.value && !file.obstacle.value;
}

export function LeftWork({ onSaved }: { onSaved: () => void }) {
  const [rows, setRows] = useState<Record<string, { draft: Draft; isSaved: boolean }>>({});
  const isUp = connection.value === "up";
  useEffect(() => {
    const tried = new Set<string>();
    let [timer, isShown] = [0, true];
    async function attend(draft: Draft) {
      const { name } = draft.target;
      if (tried.has(name) || !isShown) return;
      tried.add(name);
      const isSaved = isUp && (await saveIfClear(draft));
      setRows((before) => ({ ...before, [name]: { draft, isSaved } }));
      if (isSaved) onSaved();
    }
    async function look() {
      for (const draft of await leftDrafts()) await attend(draft);
      if (isShown) timer = setTimeout(look, LOOK_AGAIN);
    }
    void look();
    return () => {
      isShown = false;
      clearTimeout(timer);
    };
  }, [isUp]);
  async function discard(name: string) {
    await offerLeftDrafts(name, () => true);
    setRows(({ [name]: _, ...others }) => others);
  }
  if (!Object.keys(rows).length) return null;
  return (
    <section aria-label="Work that was not saved">
      <h2 class="rule">Work that was not saved</h2>
      <ul class="left-work">
        {Object.entries(rows).map(([name, { draft, isSaved }]) => (
          <li key={name}>
            <p>
              <b>{name}</b>{" "}
              {isSaved ? "now has what you typed." : isUp ? "needs a choice from you." : "is kept in this browser."}
            </p>
            <Button icon="pencil-outline" label={`Open ${name}`} onClick={() => go(draft.target)} />
            {!isSaved && <Button icon="delete-outline" label="Throw my changes away" onClick={() => discard(name)} />}
            <pre>{typedLines(draft)}</pre>
          </li>
        ))}
      </ul>
    </section>
  );
}

function typedLines({ base, text }: Draft): string {
  const before = new Set(base.text.split("\n"));
  return text
    .split("\n")
    .filter((line) => !before.has(line))
    .join("\n");
}
