import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connection, get, send } from "../api";
import { host } from "../host";
import type { Encounter, Start, System } from "../types";
import { Icon, Medallion } from "../ui/Icon";
import { useAnswer, useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { Connection } from "./Connection";
import { LeftWork } from "./LeftWork";
import { NewEncounter } from "./NewEncounter";
import { openEncounter } from "./route";

const RETRY = 1500;

export function Home() {
  const [tries, setTries] = useState(0);
  const start = useAnswer((unwanted) => get<Start>("/api/home", {}, unwanted), [tries]);
  const examples = useAnswer((unwanted) => get<Encounter[]>("/api/examples", {}, unwanted), [tries]).answer;
  const answer = start.answer ?? host.lastStart?.();
  const [system, setSystem] = useState<System | null>(null);
  const task = useTask();
  useEffect(() => {
    document.title = "printkit studio";
    const timer = setInterval(() => connection.peek() === "up" || setTries((count) => count + 1), RETRY);
    return () => clearInterval(timer);
  }, []);
  const copy = (example: string) =>
    task.run(async () => openEncounter((await send<{ file: string }>("/api/new", { example }, {})).file));
  const shelf = (title: string, encounters: Encounter[], open: (file: string) => void, Note?: ComponentType) => (
    <section aria-label={title}>
      <h2 class="rule">{title}</h2>
      <ul class="tiles">
        {encounters.map((each) => (
          <li key={each.file}>
            <Tile encounter={each} systems={answer?.systems ?? []} onOpen={() => open(each.file)} />
          </li>
        ))}
      </ul>
      {Note && <Note />}
    </section>
  );
  return (
    <div class="home">
      <header>
        <Icon name="game:dice-twenty-faces-twenty" />
        <div>
          <h1>printkit studio</h1>
          <p>Prepare tonight's fight, and print the whole table kit.</p>
        </div>
      </header>
      <Connection />
      <main>
        {connection.value === "up" && <Problem text={start.problem ?? task.problem} />}
        <LeftWork onSaved={() => setTries((count) => count + 1)} />
        {answer && (
          <>
            {answer.encounters.length > 0 &&
              shelf("Your encounters", answer.encounters, openEncounter, host.KeepingNote)}
            <section aria-label="Start a new one">
              <h2 class="rule">Start a new one</h2>
              <ul class="tiles systems">
                {answer.systems.map((each) => (
                  <li key={each.id}>
                    <button type="button" style={{ "--tone": each.color }} onClick={() => setSystem(each)}>
                      <Medallion look={each} />
                      <b>{each.name}</b>
                      <span class="quiet">{each.about}</span>
                    </button>
                  </li>
                ))}
              </ul>
            </section>
            {examples && shelf("Or copy an example", examples, copy)}
            {host.Keeping ? (
              <host.Keeping onChanged={() => setTries((count) => count + 1)} />
            ) : (
              <p class="quiet">
                Everything is kept in <code>{answer.folder}</code>
              </p>
            )}
          </>
        )}
      </main>
      {system && (
        <NewEncounter
          system={system}
          encounters={answer?.encounters ?? []}
          areCurrent={Boolean(start.answer ?? start.problem)}
          onClose={() => setSystem(null)}
        />
      )}
    </div>
  );
}

function Tile({ encounter, systems, onOpen }: { encounter: Encounter; systems: System[]; onOpen: () => void }) {
  const system = systems.find((each) => each.id === encounter.system);
  return (
    <button type="button" class="encounter" style={system && { "--tone": system.color }} onClick={onOpen}>
      <span class="cast">
        {encounter.foes.map((foe) => (
          <Medallion key={foe.name} look={foe} />
        ))}
        {!encounter.foes.length && <Icon name={system?.icon ?? "game:scroll-unfurled"} />}
      </span>
      <b>{encounter.title ?? encounter.file}</b>
      <span class="quiet">{`${system?.name ?? encounter.system} · ${encounter.file}`}</span>
    </button>
  );
}
