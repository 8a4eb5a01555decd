import { useDesk } from "../studio/desk";
import type { Path } from "../types";
import { capital } from "../ui/Words";
import { fightOf } from "./built";

const BEYOND = 1.25; // the scale runs on past the last threshold

export function Difficulty({ path }: { path: Path }) {
  const desk = useDesk();
  const [file, fight] = [desk.file, fightOf(desk, path)];
  const isShared = path[0] !== "fights" && Boolean(file.form.value?.fights);
  if (!file.shape.value?.rated || isShared || !fight?.entries.some((each) => each.role === "npcs")) return null;
  if (!fight.difficulty) return <p class="quiet">To see how hard this is, give each hero a level and each foe a CR.</p>;
  const { rating, xp, adjusted_xp, thresholds } = fight.difficulty;
  const end = Math.max(...Object.values(thresholds)) * BEYOND;
  const share = (points: number) => `${Math.min(100, (100 * points) / end)}%`;
  return (
    <div class="difficulty" role="status" aria-label="Difficulty">
      <b>{capital(rating)}</b>
      <span class="quiet">{`${xp.toLocaleString("en")} XP`}</span>
      <div class="scale" aria-hidden="true">
        <i style={{ width: share(adjusted_xp) }} />
        {Object.entries(thresholds).map(([name, points]) => (
          <span key={name} style={{ left: share(points) }}>
            {name}
          </span>
        ))}
      </div>
    </div>
  );
}
