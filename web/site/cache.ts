// The site's own files, kept for use offline. Each is named for its contents, so all versions can share one cache.
export interface Asset {
  url: string;
  bytes: number;
  /** True if every visit needs it. */
  first: boolean;
}

const HASH = /-([0-9a-f]{12})(?=\.\w+$)/;

export const withoutHash = (url: string) => url.replace(HASH, "");

/** `site` is the address of the site's folder. */
export const assetCache = (site: string) => caches.open(`printkit:${site}`);

/** A host or a hotel's network may answer with a page of its own, so the contents are checked against the name. */
export async function keep(site: string, url: string, response: Response): Promise<void> {
  const cache = await assetCache(site);
  if (await cache.match(url)) return;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (!hex.startsWith(url.match(HASH)?.[1] ?? "none")) throw new Error(`${url} is not the file that was published`);
  await cache.put(url, response);
}

export async function fetched(site: string, path: string): Promise<Response> {
  const response = await fetch(site + path).catch(() => null);
  if (!response?.ok) throw new Error("Some of its files could not be fetched. Check your connection, and try again.");
  keep(site, site + path, response.clone()).catch(() => {}); // a first visit has no service worker
  return response;
}

export async function lacking(site: string, assets: Asset[]): Promise<Asset[]> {
  const kept = new Set((await (await assetCache(site)).keys()).map(({ url }) => url));
  return assets.filter(({ url }) => !kept.has(site + url));
}

export async function fetchAndKeep(site: string, assets: Asset[], onKept?: (asset: Asset) => void): Promise<void> {
  const left = [...assets];
  async function fetchInTurn() {
    for (let asset = left.pop(); asset; asset = left.pop()) {
      await keep(site, site + asset.url, await fetch(site + asset.url));
      onKept?.(asset);
    }
  }
  await Promise.all(Array.from({ length: 6 }, fetchInTurn));
}
