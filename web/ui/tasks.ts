import { useEffect, useState } from "preact/hooks";
import { connection, token } from "../api";

const reason = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** For a button's work, which may take a while or fail. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  useEffect(() => {
    if (connection.value === "up") setProblem(null);
  }, [connection.value]);
  async function run(work: () => Promise<unknown>) {
    setBusy(true);
    setProblem(null);
    await work().catch((error) => setProblem(reason(error)));
    setBusy(false);
  }
  return { busy, problem, run };
}

/** Asks again when `inputs` change, or printkit comes back. The last answer stays until the next is there. */
export function useAnswer<Answer>(ask: (unwanted: AbortSignal) => Promise<Answer>, inputs: unknown[]) {
  const [result, setResult] = useState<{ answer?: Answer; problem: string | null; for?: string }>({ problem: null });
  const asked = JSON.stringify(inputs);
  useEffect(() => {
    const stop = new AbortController();
    ask(stop.signal).then(
      (answer) => stop.signal.aborted || setResult({ answer, problem: null, for: asked }),
      (error) => stop.signal.aborted || setResult({ problem: reason(error), for: asked }),
    );
    return () => stop.abort();
  }, [asked, connection.value, token.value]);
  return { ...result, isCurrent: result.for === asked };
}
