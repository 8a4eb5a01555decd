// A file on disk, as one tab knows it: saving over the version that it has seen, and merging with any other.
import { signal } from "@preact/signals";
import { advice, get, send } from "../api";
import type { Fault } from "../types";

/** `name` is edited. `file` is the encounter whose pages are shown, which holds it as its `role` if they differ. */
export type Target = { file: string; name: string; role: string | null };

export interface Version {
  text: string;
  /** Of the bytes on disk; empty if there is no such file. */
  digest: string;
}

/** One value that was changed both here and elsewhere. A side that removed it has null. */
export interface Clash {
  place: string[];
  mine: string | null;
  theirs: string | null;
}

export type Choice = "mine" | "theirs";

/** What keeps the text from being saved until the user decides, or its cause goes. */
export type Obstacle =
  { kind: "clashes"; clashes: Clash[] } | { kind: "gone"; newNames: string[] } | { kind: "encoding"; advice: string };

export const NO_FILE: Version = { text: "", digest: "" };

export class Saving {
  /** The version that the tab's text grew from. */
  readonly base = signal<Version | null>(null);
  readonly obstacle = signal<Obstacle | null>(null);
  /** A text that was sent to be saved and got no answer, so it may or may not be on disk. */
  sent: string | null = null;
  asUnicode = false;
  private choices = new Map<string, Choice>();

  constructor(private readonly target: Target) {}

  read = () => get<Version>("/api/file", this.target);

  choose(clash: Clash, choice: Choice): void {
    this.choices.set(JSON.stringify(clash), choice);
  }

  agreeOn(version: Version): void {
    this.base.value = version;
    this.obstacle.value = null;
    this.sent = null;
    this.choices.clear();
  }

  /** False if the file has changed, or cannot hold the text. `onSending` is the last chance to note that it is sent. */
  async save(text: string, onSending: () => void): Promise<boolean> {
    const body = { text, based_on: this.base.value?.digest, as_unicode: this.asUnicode };
    this.sent = text;
    onSending();
    const answer = await send<{ saved: Version | null; needs_unicode?: Fault }>("/api/save", this.target, body);
    this.sent = null;
    if (answer.saved) this.agreeOn(answer.saved);
    if (answer.needs_unicode) this.obstacle.value = { kind: "encoding", advice: advice(answer.needs_unicode) };
    return Boolean(answer.saved);
  }

  /** The version on disk, if it is one to merge with. `mine` is the tab's text. */
  async otherVersion(mine: string): Promise<Version | null> {
    const [base, disk] = [this.base.value ?? NO_FILE, await this.read()];
    // A file that an encounter names may be one that is yet to be written.
    if (!disk.digest && (base.digest || !(this.target.role || mine))) {
      const newNames = await send<string[]>("/api/renamed", this.target, { text: base.text });
      this.obstacle.value = { kind: "gone", newNames };
      return null;
    }
    if (disk.digest === base.digest) {
      if (this.obstacle.value?.kind !== "encoding" || mine === base.text) this.agreeOn(base);
      return null;
    }
    if (this.sent !== null && (await this.ask(base.text, this.sent, disk.text)).text === disk.text) {
      this.base.value = { ...base, text: this.sent };
    }
    this.sent = null;
    return disk;
  }

  /** Null while a clash waits for the user's choice. */
  async merged(mine: string, theirs: string): Promise<string | null> {
    const base = this.base.value?.text ?? "";
    if (mine === base) return theirs;
    const { text, clashes } = await this.ask(base, mine, theirs);
    const choices = clashes.flatMap((clash) => this.choices.get(JSON.stringify(clash)) ?? []);
    if (choices.length === clashes.length) return text ?? (await this.ask(base, mine, theirs, choices)).text;
    this.obstacle.value = { kind: "clashes", clashes };
    return null;
  }

  private ask(base: string, mine: string, theirs: string, choices: Choice[] = []) {
    return send<{ text: string | null; clashes: Clash[] }>("/api/merge", this.target, { base, mine, theirs, choices });
  }
}
