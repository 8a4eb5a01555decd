// Which screen is shown. It is kept in the address, so that reloading and going back work.
import { signal } from "@preact/signals";
import { address, takeToken } from "../api";
import type { Target } from "../file/saving";
import { host } from "../host";

function fromAddress(): Target | null {
  const query = new URLSearchParams(location.hash.slice(1) || location.search);
  const file = query.get("file");
  return file ? { file, name: query.get("name") ?? file, role: query.get("role") } : null;
}

const addressOf = (to: Target | null) =>
  address(
    location.pathname,
    to ? { file: to.file, name: to.name === to.file ? null : to.name, role: to.role } : {},
  ).replace("?", host.routeMark);

export const route = signal(fromAddress());

export function startRouting(): void {
  takeToken(location.search);
  history.replaceState(null, "", addressOf(route.value));
  addEventListener("popstate", () => {
    route.value = fromAddress();
  });
}

export function go(to: Target | null): void {
  history.pushState(null, "", addressOf(to));
  route.value = to;
}

export const openEncounter = (file: string) => go({ file, name: file, role: null });

/** The name in the studio's folder of a path that is written in the file `from`. */
export function beside(from: string, path: string): string {
  const parts = from.split("/").slice(0, -1);
  for (const part of path.replace(/#.*/, "").split(/[\\/]/)) {
    if (part === ".." && parts.length && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}
