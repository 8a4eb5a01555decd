import { signal } from "@preact/signals";

const MOST_CHARACTERS = 30_000_000;

/** Undo and redo, as whole texts. */
export class History {
  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  private run: string | null = null;

  /** The text as it was before this run of changes began, if the run is still going on. */
  startOf(run: string | null): string | undefined {
    return run !== null && run === this.run ? this.past.value.at(-1) : undefined;
  }

  record(before: string, run: string | null = null): void {
    if (this.startOf(run) === undefined) {
      this.past.value = [...this.past.value, before].slice(-Math.ceil(MOST_CHARACTERS / (before.length + 30_000)));
    }
    this.run = run;
    this.future.value = [];
  }

  undo = (now: string) => this.step(this.past, this.future, now);
  redo = (now: string) => this.step(this.future, this.past, now);

  private step(from: History["past"], to: History["past"], now: string): string {
    // A file is empty for a moment while some editors save it, and that is nothing to go back to.
    const at = from.value.findLastIndex((text) => text !== now && (text !== "" || from === this.future));
    const text = from.value[at];
    this.run = null;
    from.value = from.value.slice(0, Math.max(at, 0));
    if (text !== undefined) to.value = [...to.value, now];
    return text ?? now;
  }
}
