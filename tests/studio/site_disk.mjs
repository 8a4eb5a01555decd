// Keeps the site's store equal to a test's folder, so that the same tests hold for the site as for the local server.
// The two are made equal before each request reaches the worker, before each answer reaches the page, and in between.
import { readStore, writeStore } from "../../web/site/worker/store";

const NEVER_WRITE = ["/icons/", "/api/kit/page"];
const otherTabs = new BroadcastChannel("printkit-files");

async function exchange() {
  const known = await (await fetch("/disk")).json();
  const files = await readStore(({ name, version }) => known[name] === version);
  const stored = files.map(([{ name, version }, data]) => ({ name, version, data: data?.toBase64() }));
  const changed = await (await fetch("/disk", { method: "POST", body: JSON.stringify(stored) })).json();
  if (!changed.length) return;
  for (let isWritten = false; !isWritten; ) {
    const now = new Map((await readStore(() => true)).map(([{ name, version }]) => [name, version]));
    const changes = changed.map(({ name, version, data }) => ({
      name,
      before: now.get(name),
      after: version ? { stamp: { name, version, modified: Date.now() }, data: Uint8Array.fromBase64(data) } : null,
    }));
    isWritten = await writeStore(changes);
  }
  otherTabs.postMessage("changed");
}

const makeEqual = () => navigator.locks.request("disk", exchange).catch(() => {});

globalThis.Worker &&= class extends Worker {
  #turn = Promise.resolve();
  #writing = new Set();

  postMessage(message) {
    if (message.url && !NEVER_WRITE.some((start) => message.url.startsWith(start))) this.#writing.add(message.id);
    this.#inTurn(message, () => super.postMessage(message));
  }

  set onmessage(heard) {
    super.onmessage = (event) => this.#inTurn(event.data, () => heard(event));
    // Removing a file, even one that is not there, makes the workspace forget all that it has built.
    globalThis.startOver = () => {
      this.postMessage({ id: -1, method: "POST", url: "/api/files/remove?name=none", body: new Blob() });
      return this.#turn;
    };
    setInterval(
      () => navigator.locks.request("disk", { ifAvailable: true }, (lock) => lock && exchange()).catch(() => {}),
      300,
    );
  }

  #inTurn({ id }, work) {
    this.#turn = this.#turn.then(() => this.#writing.has(id) && makeEqual()).then(work);
  }
};
