// Serves the site offline. It holds one version's index.html, which names that version's files and no others.
import { type Asset, assetCache, fetchAndKeep, keep, lacking, withoutHash } from "./cache";

// The build fills these in.
declare const INDEX: string;
declare const ASSETS: Asset[];

// TypeScript's own types for a service worker cannot be used beside a page's.
type WorkerEvent = Event & {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Response | Promise<Response>): void;
};
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const site = self.registration.scope;

/** A new version takes over only once it has all that every visit needs, and all that was used of the old one. */
async function install(): Promise<void> {
  const used = new Set((await (await assetCache(site)).keys()).map(({ url }) => withoutHash(url)));
  const wanted = ASSETS.filter(({ url, first }) => first || used.has(withoutHash(site + url)));
  await fetchAndKeep(site, await lacking(site, wanted));
  await self.skipWaiting();
}

/** An open tab may still run an older version, and a newer one may be on its way. */
async function dropOtherVersions(): Promise<void> {
  if ((await self.clients.matchAll()).length || self.registration.installing || self.registration.waiting) return;
  const [cache, own] = [await assetCache(site), new Set(ASSETS.map(({ url }) => site + url))];
  for (const request of await cache.keys()) if (!own.has(request.url)) await cache.delete(request);
}

async function asset(event: WorkerEvent): Promise<Response> {
  const kept = await assetCache(site).then(
    (cache) => cache.match(event.request.url),
    () => undefined,
  );
  if (kept) return kept;
  const response = await fetch(event.request.url);
  event.waitUntil(keep(site, event.request.url, response.clone()).catch(() => {}));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (address.startsWith(`${site}assets/`)) event.respondWith(asset(event));
  if (address !== site && address !== `${site}index.html`) return;
  event.respondWith(new Response(INDEX, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  event.waitUntil(dropOtherVersions());
});
