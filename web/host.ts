// How the page reaches printkit. This is the local server's way; web/site replaces it with a worker's.
import type { ComponentType } from "preact";
import type { Start } from "./types";

interface Link {
  href: string;
  onClick?: (event: Event) => void;
}

export interface Host {
  /** What comes before the open file's name in the page's address. */
  routeMark: "?" | "#";
  fetch(url: string, options: RequestInit): Promise<Response>;
  /** An address from which the browser itself can load the picture that a request gives. */
  source(url: string): string | undefined;
  /** For a picture that has no `source` yet. The address holds until `unwanted`. */
  makeSource?(url: string, unwanted: AbortSignal): Promise<string>;
  /** A link that shows a request's answer in a new tab. `run` shows a failure. */
  newTabLink(url: string, run: (work: () => Promise<unknown>) => void): Link;
  /** What the start page shows while printkit has not answered. */
  lastStart?(): Start;
  /** True if the user may let an encounter read outside the studio's folder. */
  hasOtherFolders: boolean;
  /** A button in the editor's bar. */
  Sharing?: ComponentType;
  /** Says whether printkit is there to answer. */
  Status?: ComponentType;
  /** Says on the start page where the user's files are. */
  Keeping?: ComponentType<{ onChanged: () => void }>;
  /** Says so in a line, under the user's encounters. */
  KeepingNote?: ComponentType;
}

export const host: Host = {
  routeMark: "?",
  hasOtherFolders: true,
  fetch: (url, options) => fetch(url, options),
  source: (url) => url,
  newTabLink: (url) => ({ href: url }),
};
