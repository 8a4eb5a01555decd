// The file being edited. Its text is the truth: the server splices form edits into it, and then it is saved.
import { batch, computed, signal } from "@preact/signals";
import { get, Refused, send } from "../api";
import type { Edit, Outline, Path, Shape, Value } from "../types";
import { keepDraft, type Step, takeDraft, type Version } from "./drafts";
import { History } from "./history";
import { following, identified, relocated } from "./identity";
import { withEdit } from "./paths";

const TYPING_PAUSE = 300;
const RETRY = 1000;

/** `name` is edited. `file` is the encounter whose pages are shown, which holds it as its `role` if they differ. */
export type Target = { file: string; name: string; role: string | null };

export class OpenFile {
  readonly text = signal("");
  readonly outline = signal<Outline | null>(null);
  readonly shape = signal<Shape | null>(null);
  /** Form edits that are not in `text` yet. */
  readonly steps = signal<Step[]>([]);
  readonly onDisk = signal<Version | null>(null);
  /** A version on disk that changed while this one did. */
  readonly theirs = signal<Version | null>(null);
  readonly problem = signal<string | null>(null);
  /** Counts changes that did not come from typing, after which a field lets go of what was typed in it. */
  readonly jumps = signal(0);
  readonly history = new History();

  readonly form = computed(() => {
    const form = this.outline.value?.form;
    return form ? this.steps.value.flatMap((step) => step.edits).reduce(withEdit, form) : null;
  });
  readonly unsaved = computed(() => this.steps.value.length > 0 || this.text.value !== (this.onDisk.value?.text ?? ""));

  private basedOn = "";
  private lookWanted = true;
  private work = Promise.resolve();
  private timer = 0;
  private closed = false;

  constructor(readonly target: Target) {
    void this.sync();
  }

  edit(edits: Edit[], run: string | null = null): void {
    // Each step of a run replaces the one before, so only the newest need be sent.
    const steps = this.steps.value.filter((step, at, all) => !run || step.run !== run || at < all.length - 1);
    this.steps.value = [
      ...steps,
      {
        edits: edits.map((edit) => ("value" in edit ? ({ ...edit, value: identified(edit.value) } as Edit) : edit)),
        run,
      },
    ];
    this.changed(run ? TYPING_PAUSE : 0);
  }

  set(path: Path, value: Value, run: string | null = null): void {
    this.edit([{ op: "set", path, value }], run);
  }

  /** For an edit that has to wait. It gives the path as it is by then, and throws if the entry has gone. */
  hold(path: Path): () => Path {
    const then = this.form.value ?? {};
    return () => {
      const now = relocated(path, then, this.form.value ?? {});
      if (!now) throw new Error("That entry is no longer in the file.");
      return now;
    };
  }

  type(text: string, run: string): void {
    this.history.record(this.text.value, run);
    this.text.value = text;
    this.changed(TYPING_PAUSE);
  }

  async undo(): Promise<void> {
    await this.sync();
    if (this.steps.value.length) this.steps.value = this.steps.value.slice(0, -1);
    else this.text.value = this.history.undo(this.text.value);
    this.jumped();
  }

  async redo(): Promise<void> {
    await this.sync();
    if (!this.steps.value.length) this.text.value = this.history.redo(this.text.value);
    this.jumped();
  }

  /** Whichever version loses is one undo away. */
  choose(winner: "mine" | "theirs"): void {
    const theirs = this.theirs.value;
    if (!theirs) return;
    this.history.record(winner === "mine" ? theirs.text : this.text.value);
    if (winner === "theirs") this.text.value = theirs.text;
    this.agreeOn(theirs);
    this.jumped();
  }

  /** The file may have been changed from outside. */
  look(): Promise<void> {
    this.lookWanted = true;
    return this.sync();
  }

  /** Resolves when all that can be done now is done. */
  sync(): Promise<void> {
    clearTimeout(this.timer);
    this.work = this.work.then(() => this.catchUp()).catch((error) => this.failed(error));
    return this.work;
  }

  close(): void {
    this.closed = true;
    void this.sync();
  }

  private jumped(): void {
    this.jumps.value += 1;
    this.changed(0);
  }

  private changed(pause: number): void {
    this.keep();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sync(), pause);
  }

  private keep(): void {
    const draft = { basedOn: this.basedOn, text: this.text.value, steps: this.steps.value };
    if (this.onDisk.value) keepDraft(this.target.name, this.unsaved.value ? draft : null);
  }

  private failed(error: unknown): void {
    if (error instanceof Refused) this.problem.value = error.message;
    if (!this.closed) this.changed(RETRY);
  }

  private async catchUp(): Promise<void> {
    if (!this.onDisk.value) await this.open();
    for (let step = this.steps.value[0]; step; step = this.steps.value[0]) await this.splice(step);
    if (this.unsaved.value && !this.theirs.value) await this.save();
    if (this.lookWanted) await this.compare();
    if (this.outline.value?.text !== this.text.value) this.take(await this.ask(this.text.value, []));
    this.keep();
  }

  private async open(): Promise<void> {
    const version = await get<Version>("/api/file", { name: this.target.name });
    const draft = takeDraft(this.target.name);
    batch(() => {
      this.agreeOn(version);
      this.text.value = draft?.text ?? version.text;
      this.steps.value = draft?.steps ?? [];
    });
    this.basedOn = draft?.basedOn ?? version.digest;
    if (draft) this.history.record(version.text);
  }

  private async ask(text: string, edits: Edit[]): Promise<Outline & { shape?: Shape }> {
    const before = edits.reduce(withEdit, this.outline.value?.form ?? {});
    const body = { text, edits, before, shape: this.shape.value?.id };
    const answer = await send<Outline & { kept: [Path, Path][] }>("/api/edit", this.target, body);
    return { ...answer, form: answer.form && following(before, answer.form, answer.kept) };
  }

  private take({ shape, ...outline }: Outline & { shape?: Shape }): void {
    batch(() => {
      if (shape) this.shape.value = shape;
      this.outline.value = outline;
    });
  }

  /** A run starts again from the text before it, so a value that is cleared and retyped keeps its place. */
  private async splice(step: Step): Promise<void> {
    const before = this.text.value;
    const done = () => {
      this.steps.value = this.steps.value.filter((each) => each !== step);
    };
    try {
      const outline = await this.ask(this.history.startOf(step.run) ?? before, step.edits);
      batch(() => {
        this.history.record(before, step.run);
        this.text.value = outline.text;
        this.problem.value = null;
        this.take(outline);
        done();
      });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problem.value = error.message;
      done();
    }
    this.keep();
  }

  private async save(): Promise<void> {
    const body = { text: this.text.value, based_on: this.basedOn };
    const answer = await send<Version & { saved: boolean }>("/api/file", { name: this.target.name }, body, "PUT");
    if (answer.saved) this.agreeOn(answer);
    else this.theirs.value = answer;
  }

  private async compare(): Promise<void> {
    this.lookWanted = false;
    const version = await get<Version>("/api/file", { name: this.target.name });
    if (version.digest === this.basedOn) return;
    if (version.text === this.text.value) this.agreeOn(version);
    else if (this.unsaved.value || this.theirs.value || !version.digest) this.theirs.value = version;
    else {
      this.history.record(this.text.value);
      this.text.value = version.text;
      this.agreeOn(version);
      this.jumps.value += 1;
    }
  }

  private agreeOn(version: Version): void {
    this.basedOn = version.digest;
    this.onDisk.value = version;
    this.theirs.value = null;
  }
}
