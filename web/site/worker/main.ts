// The worker: it starts printkit, and answers the page's requests one at a time, the most urgent first.
import type { Asked, FromWorker, ToWorker } from "../messages";
import { startPython } from "./python";
import { Workspace } from "./workspace";

/** Any request that is not listed comes first: it is an edit, a save or a button that the user waits for. */
const LESS_URGENT = ["/api/kit/state", "/api/kit/page", "/api/picture", "/icons/"];
const NOTHING_NEW = 304;

const tell = (message: FromWorker) => postMessage(message);
const otherTabs = new BroadcastChannel("printkit-files");
const queue = new Map<number, Asked>();
/** Requests for a kit's next state, which wait until something may have changed it. */
const watching = new Set<number>();
let wakeUp = () => {};

function lookAgain(): void {
  watching.clear();
  wakeUp();
}

function mostUrgent(): Asked | undefined {
  const rank = ({ url }: Asked) => LESS_URGENT.findIndex((start) => url.startsWith(start));
  return [...queue.values()].filter(({ id }) => !watching.has(id)).sort((one, other) => rank(one) - rank(other))[0];
}

async function serve(): Promise<never> {
  const workspace = new Workspace(await startPython(self.name, (loaded) => tell({ loaded })), (isOurs) => {
    if (isOurs) otherTabs.postMessage("changed");
    lookAgain();
  });
  tell({ ready: true });
  for (;;) {
    // Requests that came while Python was busy are let in before the next is chosen.
    await new Promise((resume) => setTimeout(resume));
    const asked = mostUrgent();
    tell({ busy: Boolean(asked) });
    if (!asked) {
      await new Promise<void>((resume) => {
        wakeUp = resume;
      });
      continue;
    }
    watching.add(asked.id); // before the answer, so that a change in the meantime is not missed
    const reply = await workspace.answer(asked);
    if (reply.status === NOTHING_NEW) continue;
    queue.delete(asked.id);
    watching.delete(asked.id);
    tell({ id: asked.id, reply });
    if (/^\/api\/kit\/(?!state|page)/.test(asked.url)) lookAgain();
  }
}

otherTabs.onmessage = lookAgain;
self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("cancelled" in data) queue.delete(data.cancelled);
  else queue.set(data.id, data);
  wakeUp();
};
serve().catch((error) => {
  console.error(error);
  tell({ failure: String(error?.message ?? error).slice(0, 300) });
});
