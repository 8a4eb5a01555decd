// printkit's workspace over the browser's store. A request is answered only once all that it wrote is stored.
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { type Asked, type Reply, refusal } from "../messages";
import type { Disk } from "./disk";
import { Mirror } from "./mirror";
import type { Packs } from "./packs";
import { Pictures } from "./pictures";

const LACKING = refusal(
  503,
  "this needs a part of printkit that is not in this browser yet, and it could not be fetched",
  "connect to the internet; if you are connected, reload the page",
);

function storeRefusal(error: unknown): Reply {
  if ((error as Error)?.name === "QuotaExceededError") {
    const hint = "free some space on this device, or use Remove files on the start page";
    return refusal(507, "this browser's storage is full, so that was not saved", hint);
  }
  const hint = "allow this site to store data in the browser's settings, or leave the private window";
  return refusal(507, `this browser will not keep your files (${(error as Error)?.name})`, hint);
}

export class Workspace {
  private readonly mirror: Mirror;
  private readonly pictures = new Pictures();
  /** A `BrowserHost`, of printkit/studio/browser/host.py. */
  private readonly host: PyProxy;
  private readonly packs: Packs;

  /** `onChange` is told when the files change, and whether this tab changed them. */
  constructor(
    { pyodide, packs, disk }: { pyodide: PyodideAPI; packs: Packs; disk: Disk },
    private readonly onChange: (isOurs: boolean) => void,
  ) {
    this.mirror = new Mirror(disk);
    this.host = pyodide.pyimport("printkit.studio.browser.starting").start(this.pictures);
    this.packs = packs;
  }

  async answer({ method, url, body }: Asked): Promise<Reply> {
    const data = await body.arrayBuffer().catch(() => null);
    if (!data) return refusal(422, "that file could not be read", "check that it is a file and not a folder");
    for (;;) {
      const reply = await this.attempt(method, url, new Uint8Array(data));
      await Promise.all([this.pictures.catchUp(), this.packs.kept()]);
      if (reply) return reply;
    }
  }

  /** Null if it must be made again: it waited for a picture, or another tab wrote first. */
  private async attempt(method: string, url: string, body: Uint8Array): Promise<Reply | null> {
    const unread = await this.mirror.pull().then((changed) => void (changed && this.onChange(false)), storeRefusal);
    if (unread) return unread;
    this.packs.isLacking = false;
    const [reply, written] = [plain<Reply>(this.host.reply(method, url, body)), this.takeWritten()];
    // The start page lists an encounter that it cannot load, as it does one with a fault.
    if (url.startsWith("/api/home") && reply?.status === 200) return reply;
    if (!reply || reply.status >= 400 || this.packs.isLacking) {
      this.mirror.disown(written);
      if (!this.packs.isLacking) return reply ?? null;
      this.host.forget_builds(); // they hold the failure as if it were the encounter's
      return LACKING;
    }
    if (!written.length) return reply;
    const outcome = await this.mirror.push(written).then((isStored) => (isStored ? reply : null), storeRefusal);
    if (outcome === reply) this.onChange(true);
    else if (url.startsWith("/api/kit/")) this.host.start_over(); // it remembers a mark that was not stored
    return outcome;
  }

  private takeWritten(): string[] {
    return plain<string[]>(this.host.take_written()) ?? [];
  }
}

/** A copy of a Python value, which is then let go. */
function plain<Value>(value: PyProxy | undefined): Value | undefined {
  try {
    return value?.toJs({ dict_converter: Object.fromEntries });
  } finally {
    value?.destroy();
  }
}
