// What the site's page and its worker say to each other.
import type { Fault } from "../types";

export interface Asked {
  id: number;
  method: string;
  url: string;
  body: Blob;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

export type ToWorker = Asked | { cancelled: number };

export type FromWorker =
  | { id: number; reply: Reply }
  /** The share of the engine's files that has come. */
  | { loaded: number }
  | { ready: true }
  /** Whether it has requests to answer. */
  | { busy: boolean }
  /** Why the engine could not start, or stopped. The worker answers nothing after that. */
  | { failure: string };

export function refusal(status: number, message: string, hint: string): Reply {
  const diagnostics: Partial<Fault>[] = [{ severity: "error", message, hint }];
  const body = new TextEncoder().encode(JSON.stringify({ diagnostics }));
  return { status, headers: { "Content-Type": "application/json" }, body };
}
