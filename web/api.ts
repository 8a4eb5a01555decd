// Requests to printkit, and whether it is there to answer them.
import { signal } from "@preact/signals";
import { host } from "./host";
import type { Fault } from "./types";

type Query = Record<string, string | number | null | undefined>;

/** `locked` is a studio that was started again, whose new token this tab does not have yet. */
export const connection = signal<"up" | "down" | "locked">("up");
export const token = signal("");
export const folderId = document.body.dataset.folder ?? "";
const TOKEN_KEY = `token:${folderId}`;

export class Unreachable extends Error {
  constructor() {
    super("printkit is not running.");
  }
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly body: { diagnostics?: Fault[] },
  ) {
    const [first] = body.diagnostics ?? [];
    super(first ? advice(first) : `printkit could not do that (${status}).`);
  }
}

export const advice = ({ message, hint }: Fault) =>
  [message, hint].flatMap((part) => (part ? [sentence(part)] : [])).join(" ");

export function sentence(text: string): string {
  const start = /^[a-z]+( |$)/.test(text) && !text.startsWith("printkit") ? text[0]?.toUpperCase() : text[0];
  return `${start ?? ""}${text.slice(1)}${/[.?!]$/.test(text) ? "" : "."}`;
}

export function stored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A browser may refuse to store anything. The page then works on, and only forgets more. */
export function store(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** The folder's tabs share the newest token, so opening a new run's address brings them all back. */
export function takeToken(address: string): void {
  const given = address.match(/[?&]token=([\w-]+)/)?.[1];
  if (given) store(TOKEN_KEY, given);
  token.value = given ?? stored(TOKEN_KEY) ?? "";
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === TOKEN_KEY && newValue) token.value = newValue;
});

export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value != null);
  const text = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

/** For a picture or a link, which cannot send the token as a header. */
export const signed = (path: string, query: Query = {}) => address(path, { ...query, token: token.value || null });

export async function request(url: string, options: RequestInit = {}): Promise<Response> {
  let response: Response;
  try {
    response = await host.fetch(url, { ...options, headers: { "X-Printkit-Token": token.peek() } });
  } catch (error) {
    if (options.signal?.aborted) throw error;
    connection.value = "down";
    throw new Unreachable();
  }
  connection.value = response.status === 403 ? "locked" : "up";
  if (response.status === 403) throw new Unreachable();
  if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
  return response;
}

/** A studio that stops may leave an answer half sent. */
const answerOf = (response: Response) => response.json().catch(() => Promise.reject(new Unreachable()));

export async function get<Answer>(path: string, query: Query = {}, signal?: AbortSignal): Promise<Answer> {
  return answerOf(await request(address(path, query), { signal }));
}

export async function send<Answer>(path: string, query: Query, body: object): Promise<Answer> {
  const data = body instanceof Blob ? body : JSON.stringify(body);
  return answerOf(await request(address(path, query), { method: "POST", body: data }));
}

/** The file name that an answer has. */
export const nameOf = (response: Response) =>
  decodeURIComponent(response.headers.get("Content-Disposition")?.split("''")[1] ?? "kit.pdf");

export function saveAs(data: Blob, name: string): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(data), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));
