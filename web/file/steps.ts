// Form edits that are not in the text yet, and the form that they were made on.
import { batch, computed, signal } from "@preact/signals";
import type { Edit, Item } from "../types";
import { identified, rebased } from "./identity";
import { valueAt, withEdit } from "./paths";

/** The edits of one action. Steps in one `run`, such as the keystrokes in one field, are undone together. */
export interface Step {
  edits: Edit[];
  run: string | null;
  /** The text has changed since, so a value that differs there is the newer one. */
  isOvertaken?: boolean;
}

const withNewEntries = (edit: Edit) => ("value" in edit ? ({ ...edit, value: identified(edit.value) } as Edit) : edit);

export class Steps {
  readonly waiting = signal<Step[]>([]);
  /** The last form that the text had. The first step's paths are in it, and each other's in what the one before left. */
  readonly basis = signal<Item>({});
  readonly form = computed(() => this.waiting.value.flatMap((step) => step.edits).reduce(withEdit, this.basis.value));

  /** Each step of a run replaces the one before, so only the newest need be sent. */
  add(edits: Edit[], run: string | null): void {
    const earlier = this.waiting.value.slice(0, run && this.waiting.value.at(-1)?.run === run ? -1 : undefined);
    this.waiting.value = [...earlier, { edits: edits.map(withNewEntries), run }];
  }

  restore(steps: Step[], basis: Item): void {
    this.basis.value = identified(basis);
    this.waiting.value = steps.map((step) => ({ ...step, edits: step.edits.map(withNewEntries) }));
  }

  drop(step: Step | undefined): void {
    this.waiting.value = this.waiting.value.filter((each) => each !== step);
  }

  overtake(): void {
    for (const step of this.waiting.value) step.isOvertaken = true;
  }

  /** The steps follow their entries from one form to the next. False if one of them no longer fits, and is dropped. */
  move(from: Item, to: Item): boolean {
    const [steps, basis, moved] = [this.waiting.value, to, [] as Step[]];
    for (const step of steps) {
      const edits = rebased(step.edits, from, to);
      if (edits && !(step.isOvertaken && replacesAChange(step.edits, from, edits, to))) {
        moved.push({ ...step, edits });
        to = edits.reduce(withEdit, to);
      }
      from = step.edits.reduce(withEdit, from);
    }
    batch(() => {
      this.basis.value = basis;
      this.waiting.value = moved;
    });
    return moved.length === steps.length;
  }
}

function replacesAChange(edits: Edit[], from: Item, moved: Edit[], to: Item): boolean {
  const shown = (form: Item, edit?: Edit) => JSON.stringify(valueAt(form, edit?.path ?? []));
  return edits.some((edit, at) => ["set", "remove"].includes(edit.op) && shown(from, edit) !== shown(to, moved[at]));
}
