// Follows one encounter's kit as the server builds it.
import { signal } from "@preact/signals";
import { address, get, nameOf, pause, Refused, request, saveAs, signed } from "../api";
import type { KitState } from "../types";

type Query = Record<string, string | number | null>;

interface LiveState extends KitState {
  /** Unlike `revision`, it changes only when the kit is built again. */
  build: number;
  /** The titles of what was downloaded and is not marked as printed, and of what was marked last. */
  downloaded?: string[];
  marked?: string[];
  /** Folders that the encounter would read if the user allowed it. */
  wantedFolders?: string[];
}

export class Kit {
  readonly state = signal<LiveState | null>(null);
  /** Counts the times that the server came back, after which pictures that failed are asked for again. */
  readonly returns = signal(0);
  readonly missing = signal<string | null>(null);
  /** The index of the fight that is being edited, whose pages come into view. */
  readonly fight = signal<number | null>(null);
  /** Downloads wait for this, so that they hold the latest change. */
  settled: () => Promise<void> = async () => {};

  /** The preview has one kit. The studio has one for each `file`. */
  constructor(readonly file: string | null = null) {}

  path = (route: string) => `/api/kit/${route}`;
  link = (route: string, query: Query = {}) => signed(this.path(route), { ...query, file: this.file });

  async ask<Answer>(route: string, query: Query = {}, method = "GET"): Promise<Answer> {
    await this.settled();
    return (await request(address(this.path(route), { ...query, file: this.file }), { method })).json();
  }

  /** The query names an `aid`, a `job`, or neither for the whole kit. */
  async download(query: Query): Promise<void> {
    await this.settled();
    const response = await request(address(this.path("download"), { ...query, file: this.file }));
    saveAs(await response.blob(), nameOf(response));
  }

  /** Returns what stops it. */
  follow(): () => void {
    const stop = new AbortController();
    void this.poll(stop.signal);
    return () => stop.abort();
  }

  private async poll(stop: AbortSignal): Promise<void> {
    let after: number | null = null;
    while (!stop.aborted) {
      try {
        // A browser has six connections for all its tabs, so a hidden tab does not hold one open.
        const query = { file: this.file, after: document.hidden ? null : after };
        const state: LiveState = await get(this.path("state"), query, stop);
        if (after === null) this.returns.value += 1;
        if (state.revision !== after) this.state.value = state;
        after = state.revision;
        this.missing.value = null;
        if (document.hidden) await pause(1000);
      } catch (error) {
        if (error instanceof Refused) this.missing.value = error.message;
        after = null;
        await pause(700);
      }
    }
  }
}
