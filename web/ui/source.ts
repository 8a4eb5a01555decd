import { useEffect, useState } from "preact/hooks";
import { host } from "../host";

/** The address at which the browser finds the picture that a request gives. The last stays until the next is there. */
export function useSource(url: string | null): string | undefined {
  const [made, setMade] = useState<string>();
  const known = url ? host.source(url) : undefined;
  useEffect(() => {
    if (!url || !host.makeSource) return;
    const stop = new AbortController();
    // A picture that fails is left out, as a broken image would be.
    host.makeSource(url, stop.signal).then(
      (source) => stop.signal.aborted || setMade(source),
      () => {},
    );
    return () => stop.abort();
  }, [url]);
  return known ?? made;
}
