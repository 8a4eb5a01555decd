// Work that is not on disk yet waits in the browser's storage, where it outlives the tab and the server.
import { folderId, store, stored } from "../api";
import type { Item } from "../types";
import type { Target, Version } from "./saving";
import type { Step } from "./steps";

export interface Draft {
  target: Target;
  /** The version on disk that the work began from. */
  base: Version;
  text: string;
  /** A text that was sent to be saved, and got no answer. */
  sent: string | null;
  steps: Step[];
  /** The form that the steps were made on. */
  form: Item;
}

const PREFIX = `draft:${folderId}:`;
const prefixOf = (name: string) => `${PREFIX}${JSON.stringify(name)}:`;

/** One open file's place in the storage. It holds a lock, which the browser frees if the tab is closed or crashes. */
export class DraftKeeper {
  private readonly key: string;
  readonly release: () => void;

  constructor(name: string) {
    this.key = prefixOf(name) + crypto.randomUUID();
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.release = release;
    void navigator.locks.request(this.key, () => released);
  }

  /** False if the browser would not store it. */
  keep = (draft: Draft | null) => store(this.key, draft && JSON.stringify(draft));
}

/** For whichever tab next has the draft's file open. */
export const leaveDraft = (draft: Draft) =>
  store(prefixOf(draft.target.name) + crypto.randomUUID(), JSON.stringify(draft));

/** Shows `take` each draft that no open file holds, of one file or of all. Those that it takes are removed. */
export async function offerLeftDrafts(name: string | null, take: (draft: Draft) => boolean): Promise<void> {
  for (const key of keysFrom(name === null ? PREFIX : prefixOf(name))) {
    await navigator.locks.request(key, { ifAvailable: true }, (lock) => {
      const draft = lock && draftAt(key);
      if (draft && take(draft)) store(key, null);
    });
  }
}

function keysFrom(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** The first studio stored only a text, its steps, and the digest that they were `basedOn`. */
function draftAt(key: string): Draft | null {
  try {
    const { basedOn, ...draft } = JSON.parse(stored(key) ?? "");
    const name = JSON.parse(key.slice(PREFIX.length, key.lastIndexOf(":")));
    const target = { file: name, name, role: null };
    return { target, base: { text: "", digest: basedOn }, sent: null, form: {}, ...draft };
  } catch {
    return null;
  }
}
