// Runs the page's own file logic in tabs with no browser. simulated_tabs.py says when each timer fires and each
// answer arrives, a line of JSON at a time, so a run is the same whenever it is repeated.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";

const [{ text: page }] = buildSync({
  stdin: {
    contents: 'export { OpenFile } from "./open";',
    resolveDir: fileURLToPath(new URL("../../web/file", import.meta.url)),
  },
  globalName: "page",
  bundle: true,
  write: false,
}).outputFiles;

const [tabs, locks, requests] = [new Map(), new Map(), new Map()];
const storage = Object.create({
  getItem: (key) => storage[key] ?? null,
  setItem: (key, value) => Object.assign(storage, { [key]: value }),
  removeItem: (key) => delete storage[key],
});
let counter = 0;

function browserFor(tab, timers) {
  async function request(name, ...rest) {
    if (locks.has(name)) return rest.at(-1)(null);
    locks.set(name, tab);
    await rest.at(-1)({ name });
    locks.delete(name);
  }
  return {
    URLSearchParams,
    Blob,
    localStorage: storage,
    navigator: { locks: { request } },
    crypto: { randomUUID: () => String(++counter) },
    document: { body: { dataset: {} } },
    addEventListener() {},
    setTimeout: (work) => timers.set(++counter, work) && counter,
    clearTimeout: (id) => timers.delete(id),
    fetch: (url, { body }) =>
      new Promise((resolve, reject) => requests.set(++counter, { tab, url, body, resolve, reject })),
  };
}

const commands = {
  open(tab, name) {
    const timers = new Map();
    const { OpenFile } = runInContext(`${page}; page`, createContext(browserFor(tab, timers)));
    tabs.set(tab, { file: new OpenFile({ file: name, name, role: null }), timers });
  },
  crash(tab) {
    tabs.delete(tab);
    for (const [name, holder] of locks) if (holder === tab) locks.delete(name);
    for (const [id, request] of requests) if (request.tab === tab) requests.delete(id);
  },
  call: (tab, method, ...given) => void tabs.get(tab).file[method](...given),
  hold: (tab, path) => void Object.assign(tabs.get(tab), { held: tabs.get(tab).file.hold(path) }),
  held(tab) {
    try {
      return tabs.get(tab).held();
    } catch {
      return null;
    }
  },
  wait(tab) {
    const due = [...tabs.get(tab).timers.values()];
    tabs.get(tab).timers.clear();
    for (const work of due) work();
  },
  answer(id, status, body) {
    const { resolve, reject } = requests.get(id);
    requests.delete(id);
    if (status) resolve({ status, ok: status === 200, json: async () => body });
    else reject(new Error("no connection"));
  },
};

const SHOWN = ["text", "form", "isOpen", "unsaved", "formsAreLocked", "obstacle", "refusal", "failure"];
const view = ({ file }) => Object.fromEntries(SHOWN.map((key) => [key, file[key].value]));

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  const result = commands[name](...given) ?? null;
  await new Promise(setImmediate);
  const views = Object.fromEntries([...tabs].map(([tab, each]) => [tab, view(each)]));
  console.log(JSON.stringify({ result, views, requests: Object.fromEntries(requests), drafts: Object.keys(storage) }));
}
