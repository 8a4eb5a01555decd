import { signal } from "@preact/signals";

/** True once the browser has promised not to drop the user's files by itself. */
export const isPersistent = signal(false);
let isAsked = false;

const note = (answer: Promise<boolean> | undefined) =>
  answer?.then(
    (promised) => (isPersistent.value = promised),
    () => {},
  );

void note(navigator.storage?.persisted?.());

/** Some browsers ask the user, so this waits until there is something to keep. */
export function askToPersist(): void {
  if (!isAsked && !isPersistent.value) void note(navigator.storage?.persist?.());
  isAsked = true;
}
