import { Button } from "../ui/Icon";
import { Problem } from "../ui/Words";
import { engineState, isEngineBusy, startEngine } from "./engine";
import { linkProblem } from "./links";

export function Status() {
  const state = engineState.value;
  if ("ready" in state) {
    return (
      <>
        <Problem text={linkProblem.value} />
        {isEngineBusy.value && <p class="starting working">Working…</p>}
      </>
    );
  }
  if ("failure" in state) {
    return (
      <p class="problem asks" role="alert">
        <span>printkit is not running. {state.failure} Nothing that you typed is lost.</span>
        <Button icon="refresh" label="Try again" onClick={startEngine} />
      </p>
    );
  }
  const isFetching = state.loaded < 1;
  return (
    <p class="starting">
      {isFetching ? `Fetching printkit… ${Math.floor(100 * state.loaded)}%` : "Starting printkit…"}
      {isFetching ? <progress aria-label="Fetched" value={state.loaded} /> : <progress aria-label="Starting" />}
    </p>
  );
}
