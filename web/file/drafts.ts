// Work that is not on disk yet waits in the browser's storage, where it outlives the tab and the server.
import { folderId, store, stored } from "../api";
import type { Edit } from "../types";

export interface Version {
  text: string;
  /** Of the bytes on disk; empty if there is no such file. */
  digest: string;
}

/** The edits of one action. Steps in one `run`, such as the keystrokes in one field, are undone together. */
export interface Step {
  edits: Edit[];
  run: string | null;
}

export interface Draft {
  basedOn: string;
  text: string;
  steps: Step[];
}

const TAB = crypto.randomUUID();
const prefix = (name: string) => `draft:${folderId}:${JSON.stringify(name)}:`;

export function keepDraft(name: string, draft: Draft | null): void {
  store(prefix(name) + TAB, draft && JSON.stringify(draft));
}

/** One that this tab, or one that was closed, left behind. */
export function takeDraft(name: string): Draft | null {
  try {
    const key = Object.keys(localStorage).find((each) => each.startsWith(prefix(name)));
    if (!key) return null;
    const draft: Draft = JSON.parse(stored(key) ?? "");
    store(key, null);
    keepDraft(name, draft);
    return draft;
  } catch {
    return null;
  }
}
