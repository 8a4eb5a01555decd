// The file being edited. Its text is the truth: form edits are spliced into it, and then it is merged and saved.
import { batch, computed, signal } from "@preact/signals";
import { connection, Refused, send, Unreachable } from "../api";
import type { Edit, Item, Outline, Path, Shape, Value } from "../types";
import { type Draft, DraftKeeper, leaveDraft, offerLeftDrafts } from "./drafts";
import { History } from "./history";
import { following, relocated } from "./identity";
import { withEdit } from "./paths";
import { type Choice, type Clash, NO_FILE, Saving, type Target } from "./saving";
import { type Step, Steps } from "./steps";

const TYPING_PAUSE = 300;
const RETRY = 1000;
const GONE = "A change in a form was not made, because its entry was removed or changed in the meantime.";

/** A text's outline, with the form `before` it whose entries it carries on. */
type Answer = Outline & { shape?: Shape; before: Item };

export class OpenFile {
  readonly text = signal("");
  readonly outline = signal<Outline | null>(null);
  readonly shape = signal<Shape | null>(null);
  /** Why the last form edit was not made. */
  readonly refusal = signal<string | null>(null);
  /** Why the file cannot be read or saved. */
  readonly failure = signal<string | null>(null);
  /** False while there is unsaved work that the browser would not store. */
  readonly isKept = signal(true);
  /** Counts changes that did not come from typing, after which a field lets go of what was typed in it. */
  readonly jumps = signal(0);
  readonly history = new History();

  private readonly steps = new Steps();
  private readonly isTypedAhead = signal(false);
  private readonly saving: Saving;
  private readonly drafts: DraftKeeper;
  private lookWanted = true;
  private work = Promise.resolve();
  private timer = 0;
  private closed = false;

  readonly form = computed(() => (this.outline.value?.form ? this.steps.form.value : null));
  readonly obstacle = computed(() => this.saving.obstacle.value);
  readonly isOpen = computed(() => this.saving.base.value !== null);
  readonly unsaved = computed(() => this.hasSteps || this.text.value !== (this.saving.base.value?.text ?? ""));
  readonly canUndo = computed(() => this.hasSteps || this.history.past.value.length > 0);
  /** Only printkit can write a form's edit into the text, or say what forms a typed text has. */
  readonly formsAreLocked = computed(() => connection.value !== "up" || this.isTypedAhead.value);

  constructor(readonly target: Target) {
    this.saving = new Saving(target);
    this.drafts = new DraftKeeper(target.name);
    void this.sync();
  }

  /** Its paths are those of `form` as it is now. */
  edit(edits: Edit[], run: string | null = null): void {
    this.refusal.value = null;
    this.steps.add(edits, run);
    this.changed(run ? TYPING_PAUSE : 0);
  }

  set(path: Path, value: Value, run: string | null = null): void {
    this.edit([{ op: "set", path, value }], run);
  }

  /** For an edit that has to wait. It gives the path as it is by then, and throws if the entry has gone. */
  hold(path: Path): () => Path {
    const then = this.steps.form.value;
    return () => {
      const now = relocated(path, then, this.steps.form.value);
      if (!now) throw new Error("That entry is no longer in the file.");
      return now;
    };
  }

  type(text: string, run: string): void {
    this.history.record(this.text.value, run);
    this.steps.overtake();
    this.refusal.value = null;
    this.text.value = text;
    this.isTypedAhead.value = true;
    this.changed(TYPING_PAUSE);
  }

  async undo(): Promise<void> {
    await this.sync();
    if (this.hasSteps) this.steps.drop(this.steps.waiting.value.at(-1));
    else this.text.value = this.history.undo(this.text.value);
    this.jumped();
  }

  async redo(): Promise<void> {
    await this.sync();
    if (!this.hasSteps) this.text.value = this.history.redo(this.text.value);
    this.jumped();
  }

  settle(choices: [Clash, Choice][]): Promise<void> {
    for (const [clash, choice] of choices) this.saving.choose(clash, choice);
    return this.look();
  }

  saveAsUnicode(): Promise<void> {
    this.saving.asUnicode = true;
    return this.sync();
  }

  /** For a file that has gone. */
  saveAgain(): Promise<void> {
    // A look that is under way would find it gone again, so this waits its turn.
    this.work = this.work.then(() => this.saving.agreeOn(NO_FILE));
    return this.sync();
  }

  /** For a file that was renamed: what is not saved yet goes to its new name. */
  handOver(target: Target): void {
    const draft = this.draft();
    if (!draft || !leaveDraft({ ...draft, target })) return;
    this.steps.restore([], {});
    this.text.value = draft.base.text;
    this.saving.sent = null;
    this.keep();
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

  async close(): Promise<void> {
    this.closed = true;
    await this.sync();
    this.drafts.release();
  }

  private get hasSteps(): boolean {
    return this.steps.waiting.value.length > 0;
  }

  private jumped(): void {
    this.refusal.value = null;
    this.jumps.value += 1;
    this.changed(0);
  }

  private changed(pause: number): void {
    this.keep();
    clearTimeout(this.timer);
    if (!this.closed) this.timer = setTimeout(() => this.sync(), pause);
  }

  private failed(error: unknown): void {
    if (!(error instanceof Unreachable)) this.failure.value = (error as Error).message;
    this.lookWanted = true;
    this.changed(RETRY);
  }

  private async catchUp(): Promise<void> {
    if (!this.isOpen.value && !(await this.takeLeftDraft())) await this.open();
    try {
      do {
        await this.spliceSteps();
        await this.exchange();
      } while (!this.closed && (await this.takeLeftDraft()));
    } finally {
      await this.describe(); // a file that cannot be saved still has its forms
    }
    this.failure.value = null;
    this.keep();
  }

  private async open(): Promise<void> {
    const version = await this.saving.read();
    batch(() => {
      this.saving.agreeOn(version);
      this.text.value = version.text;
    });
  }

  private draft(): Draft | null {
    const [base, sent, steps] = [this.saving.base.value, this.saving.sent, this.steps.waiting.value];
    if (!base || !(this.unsaved.value || sent !== null)) return null;
    const form = this.hasSteps ? this.steps.basis.value : {};
    return { target: this.target, base, text: this.text.value, sent, steps, form };
  }

  private keep(): void {
    const draft = this.draft();
    this.isKept.value = this.drafts.keep(draft) || !draft;
  }

  /** With nothing of its own to save, it goes on with the work of a tab that was closed. */
  private async takeLeftDraft(): Promise<boolean> {
    let isTaken = false;
    await offerLeftDrafts(this.target.name, (draft) => {
      if (isTaken || this.draft() || this.obstacle.value) return false;
      batch(() => {
        if (this.isOpen.value) this.history.record(this.text.value);
        this.saving.agreeOn(draft.base);
        this.text.value = draft.text;
        this.isTypedAhead.value = true;
        if (draft.steps.length) {
          this.outline.value = null;
          this.steps.restore(draft.steps, draft.form);
        }
        this.jumps.value += 1;
      });
      this.saving.sent = draft.sent;
      this.lookWanted = isTaken = true;
      this.keep();
      return true;
    });
    return isTaken;
  }

  private async ask(text: string, edits: Edit[] = []): Promise<Answer> {
    const before = edits.reduce(withEdit, this.steps.basis.value);
    const body = { text, edits, before, shape: this.shape.value?.id };
    const answer = await send<Outline & { kept: [Path, Path][] }>("/api/edit", this.target, body);
    return { ...answer, before, form: answer.form && following(before, answer.form, answer.kept) };
  }

  private take({ shape, before, ...outline }: Answer): void {
    batch(() => {
      if (shape) this.shape.value = shape;
      this.outline.value = outline;
      if (outline.form && !this.steps.move(before, outline.form)) this.refusal.value = GONE;
    });
  }

  private async describe(): Promise<void> {
    while (this.outline.value?.text !== this.text.value) this.take(await this.ask(this.text.value));
    this.isTypedAhead.value = false;
  }

  /** While the text does not parse, they wait. */
  private async spliceSteps(): Promise<void> {
    while (this.hasSteps) {
      await this.describe();
      const [step] = this.steps.waiting.value;
      if (!step || !this.outline.value?.form) return;
      if (this.outline.value.text === this.text.value) await this.splice(step);
      this.keep();
    }
  }

  /** A run starts again from the text before it, so a value that is cleared and retyped keeps its place. */
  private async splice(step: Step): Promise<void> {
    const [text, basis] = [this.text.value, this.steps.basis.value];
    try {
      const answer = await this.ask(this.history.startOf(step.run) ?? text, step.edits);
      if (this.text.value !== text) return;
      batch(() => {
        this.history.record(text, step.run);
        this.text.value = answer.text;
        this.steps.drop(step);
        this.take(answer);
      });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      batch(() => {
        this.steps.drop(step);
        this.steps.move(step.edits.reduce(withEdit, basis), basis);
        this.refusal.value = error.message;
      });
    }
  }

  /** Takes in what has changed on disk, and saves what has changed here. */
  private async exchange(): Promise<void> {
    do {
      if (this.lookWanted) await this.takeInChanges();
      const [text, obstacle] = [this.text.value, this.obstacle.value?.kind];
      if (this.lookWanted || obstacle === "clashes" || obstacle === "gone") continue;
      if (text === this.saving.base.value?.text) this.saving.obstacle.value = null;
      else if (!(await this.saving.save(text, () => this.keep())) && !this.obstacle.value) this.lookWanted = true;
    } while (this.lookWanted);
  }

  /** The merged text and its form come in together, and only if nothing was edited while they were being made. */
  private async takeInChanges(): Promise<void> {
    this.lookWanted = false;
    const theirs = await this.saving.otherVersion(this.text.value);
    if (!theirs) return;
    await this.spliceSteps();
    const mine = this.text.value;
    const merged = await this.saving.merged(mine, theirs.text);
    if (merged === null) return;
    const answer = await this.ask(merged);
    if (this.text.value !== mine || (this.hasSteps && this.outline.value?.form)) {
      this.lookWanted = true;
      return;
    }
    batch(() => {
      this.saving.agreeOn(theirs);
      if (merged === mine) return;
      this.history.record(mine);
      this.steps.overtake();
      this.text.value = merged;
      this.take(answer);
      this.jumps.value += 1;
    });
  }
}
