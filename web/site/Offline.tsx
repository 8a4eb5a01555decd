import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { type Asset, fetchAndKeep, lacking } from "./cache";
import { SITE } from "./engine";

/** The engine's files. The build fills it in. */
declare const ASSETS: Asset[];

/** Null until the service worker is there, which in some private windows is never. */
const bytesToFetch = signal<number | null>(null);

async function lookAgain(): Promise<Asset[]> {
  await navigator.serviceWorker.ready;
  const rest = await lacking(SITE, ASSETS);
  bytesToFetch.value = rest.reduce((sum, { bytes }) => sum + bytes, 0);
  return rest;
}

async function fetchTheRest(): Promise<void> {
  const counted = ({ bytes }: Asset) => {
    bytesToFetch.value = (bytesToFetch.value ?? 0) - bytes;
  };
  await fetchAndKeep(SITE, await lookAgain(), counted).catch(() => {
    throw new Error("Not all of it could be fetched and kept. Check your connection and free space, and try again.");
  });
}

export function Offline() {
  const [task, bytes] = [useTask(), bytesToFetch.value];
  useEffect(() => void lookAgain().catch(() => {}), []);
  if (bytes === null) return null;
  if (bytes === 0) return <p role="status">All of printkit is on this device, so it works with no connection.</p>;
  const size = `${Math.ceil(bytes / 1e6)} MB`;
  return (
    <div class="stack">
      <p>With no connection, printkit works with the fonts, pictures and monsters that you have used so far.</p>
      <div class="buttons">
        <Button
          icon="cloud-download-outline"
          label={task.busy ? `Fetching: ${size} to go` : `Fetch the rest (${size})`}
          disabled={task.busy}
          onClick={() => task.run(fetchTheRest)}
        />
      </div>
      <Problem text={task.problem} />
    </div>
  );
}
