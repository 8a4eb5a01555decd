// The page's way to printkit on the static site.
import { nameOf, request, saveAs, store, stored } from "../api";
import type { Host } from "../host";
import type { Encounter, Start } from "../types";
import { askEngine } from "./engine";
import { Keeping, KeepingNote } from "./Keeping";
import { Sharing } from "./links";
import { askToPersist } from "./persistence";
import { Status } from "./Status";

/** What the engine answered when the site was built, so that the start page need not wait for it. */
declare const AHEAD: { start: Start; examples: Encounter[]; icons: Record<string, string> };

const START_KEY = "site:start";
const asSource = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
const icons = new Map(
  Object.entries(AHEAD.icons).map(([name, svg]) => [`/icons/${encodeURIComponent(name)}.svg`, asSource(svg)]),
);

async function answer(url: string, options: RequestInit): Promise<Response> {
  if (options.method === "POST") askToPersist();
  if (url === "/api/examples") return Response.json(AHEAD.examples);
  return url === "/api/home" ? startPage(options) : askEngine(url, options);
}

/** It loads one encounter at a time, so that a click on one need not wait for them all. */
async function startPage(options: RequestInit): Promise<Response> {
  for (;;) {
    const response = await askEngine("/api/home?stepwise=1", options);
    if (!response.ok) return response;
    const start: Start & { isPartial: boolean } = await response.json();
    if (start.isPartial) continue;
    store(START_KEY, JSON.stringify(start));
    return Response.json(start);
  }
}

function lastStart(): Start {
  try {
    return { ...AHEAD.start, encounters: JSON.parse(stored(START_KEY) ?? "").encounters ?? [] };
  } catch {
    return AHEAD.start;
  }
}

async function makeSource(url: string, unwanted: AbortSignal): Promise<string> {
  const known = icons.get(url);
  if (known) return known;
  const picture = await (await request(url, { signal: unwanted })).blob();
  if (picture.type === "image/svg+xml") {
    const source = asSource(await picture.text());
    if (url.startsWith("/icons/")) icons.set(url, source);
    return source;
  }
  unwanted.throwIfAborted();
  const source = URL.createObjectURL(picture);
  unwanted.addEventListener("abort", () => setTimeout(() => URL.revokeObjectURL(source), 10_000));
  return source;
}

/** The tab opens at once, since a browser allows that only straight after a click. With no tab, it is a download. */
async function openInTab(url: string): Promise<void> {
  const tab = open();
  if (tab) tab.document.body.textContent = tab.document.title = "Making your pages…";
  try {
    const response = await request(url);
    const [data, name] = [await response.blob(), nameOf(response)];
    if (tab) tab.location.replace(URL.createObjectURL(new File([data], name, { type: data.type })));
    else saveAs(data, name);
  } catch (error) {
    tab?.close();
    throw error;
  }
}

export const siteHost: Host = {
  routeMark: "#", // a fragment reaches no server
  fetch: answer,
  source: (url) => icons.get(url),
  makeSource,
  // The request never stands in the link, from where a browser might send it to the site's server.
  newTabLink: (url, run) => ({
    href: "#",
    onClick(event) {
      event.preventDefault();
      run(() => openInTab(url));
    },
  }),
  lastStart,
  hasOtherFolders: false,
  Sharing,
  Status,
  Keeping,
  KeepingNote,
};
