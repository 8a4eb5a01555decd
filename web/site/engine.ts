// The page's end of the worker that runs printkit. It takes requests as `fetch` does.
import { signal } from "@preact/signals";
import { fetched } from "./cache";
import type { Asked, FromWorker, ToWorker } from "./messages";

/** The worker's script, by its path from the site's own folder. The build fills it in. */
declare const WORKER: string;

export type EngineState = { loaded: number } | { ready: true } | { failure: string };
export const engineState = signal<EngineState>({ loaded: 0 });
export const isEngineBusy = signal(false);

/** The address of the site's folder. */
export const SITE = new URL(".", location.href).href;

const RESTART_PAUSE = 1000;
const waiting = new Map<number, { resolve: (response: Response) => void; reject: (reason: unknown) => void }>();
let worker: Promise<Worker> | null = null;
let lastId = 0;

export function startEngine(): void {
  engineState.value = { loaded: 0 };
  worker = newWorker();
  worker.catch((error) => heard({ failure: error.message }));
}

/**
 * A worker that comes from a blob is under the page's own policy, which one from an address is not.
 * The page fetches the script, since in Firefox a worker's own `import` goes past the service worker and fails offline.
 */
async function newWorker(): Promise<Worker> {
  const script = new Blob([await (await fetched(SITE, WORKER)).blob()], { type: "text/javascript" });
  const started = new Worker(URL.createObjectURL(script), { type: "module", name: SITE });
  started.onmessage = ({ data }: MessageEvent<FromWorker>) => heard(data);
  started.onerror = (event) => heard({ failure: event.message ?? "This browser could not run it." });
  return started;
}

const withWorker = (work: (started: Worker) => void) => void worker?.then(work, () => {});

function heard(message: FromWorker): void {
  if ("id" in message) {
    const { body, ...rest } = message.reply;
    waiting.get(message.id)?.resolve(new Response(body, rest));
    waiting.delete(message.id);
    return;
  }
  if ("busy" in message) {
    isEngineBusy.value = message.busy;
    return;
  }
  const wasRunning = "ready" in engineState.value;
  engineState.value = message;
  if (!("failure" in message)) return;
  withWorker((started) => started.terminate());
  isEngineBusy.value = false;
  worker = null;
  for (const { reject } of waiting.values()) reject(new Error(message.failure));
  waiting.clear();
  if (wasRunning) setTimeout(() => worker || startEngine(), RESTART_PAUSE);
}

export function askEngine(url: string, { method = "GET", body, signal }: RequestInit): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (!worker) throw new Error("printkit is not running.");
    const tell = (message: ToWorker) => withWorker((started) => started.postMessage(message));
    const asked: Asked = { id: ++lastId, method, url, body: new Blob([(body as BlobPart) ?? ""]) };
    const cancel = () => {
      waiting.delete(asked.id);
      tell({ cancelled: asked.id });
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", cancel);
    const answered = (response: Response) => {
      signal?.removeEventListener("abort", cancel);
      resolve(response);
    };
    waiting.set(asked.id, { resolve: answered, reject });
    tell(asked);
  });
}
