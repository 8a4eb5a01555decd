import { useAids } from "../studio/aids";
import { useDesk } from "../studio/desk";

/** Says so when a list would print as cards, but the kit leaves that aid out. */
export function Unprinted({ aid }: { aid: string }) {
  const { file, kit } = useDesk();
  const { isOn, toggle } = useAids();
  const isKnown = !file.target.role && kit.state.value && !kit.state.value.failed;
  if (!isKnown || isOn(aid)) return null;
  return (
    <p class="quiet">
      The kit has no cards for these.{" "}
      <button type="button" class="link" onClick={() => toggle(aid)}>
        Print them as cards
      </button>
    </p>
  );
}
