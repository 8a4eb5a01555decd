import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get } from "../api";
import { useDesk } from "../studio/desk";
import type { Found, Matches } from "../types";
import { Dialog } from "../ui/Dialog";
import { Button, Medallion } from "../ui/Icon";
import { useAnswer } from "../ui/tasks";
import { Problem } from "../ui/Words";

const HINTS = {
  monsters: "goblin, undead, cr 2",
  spells: "firebolt, 3rd level, wizard",
  items: "healing potion, +1 longsword, scroll of fireball, rare wand",
  cards: "a name, ability, item",
};
export type Sought = keyof typeof HINTS;

interface Props {
  kind: Sought;
  countOf: (name: string) => number;
  onPick: (name: string) => void;
  onClose: () => void;
  children?: ComponentChildren;
}

/** It stays open, so that a whole band can be picked. Enter takes the first. */
export function Finder({ kind, countOf, onPick, onClose, children }: Props) {
  const { file } = useDesk().file.target;
  const [words, setWords] = useState("");
  const [entered, setEntered] = useState(false);
  const [isDone, setDone] = useState(false);
  const [allOf, showAllOf] = useState<string | null>(null);
  const asked = { file, words, kind: allOf === words ? `all-${kind}` : kind };
  const { answer, problem, isCurrent } = useAnswer(
    (unwanted) => get<Matches<Found>>("/api/find", asked, unwanted),
    [asked],
  );
  useEffect(() => {
    if (!entered || !isCurrent) return;
    setEntered(false);
    if (answer?.found[0]) onPick(answer.found[0].name);
  }, [entered, isCurrent]);
  // Done waits for a search whose first was asked for, or that pick would be lost.
  useEffect(() => void (isDone && !entered && onClose()), [isDone, entered]);
  const footer = (
    <>
      {children}
      <Button icon="check" label="Done" kind="gold" onClick={() => (entered ? setDone(true) : onClose())} />
    </>
  );
  return (
    <Dialog title={`Find ${kind}`} kind="wide tall" onClose={onClose} footer={footer}>
      <input
        data-first
        class="search"
        aria-label={`Search ${kind}`}
        placeholder={HINTS[kind]}
        value={words}
        onInput={(event) => setWords(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && setEntered(true)}
      />
      <Problem text={problem} />
      {!answer && !problem && <p class="empty">Looking…</p>}
      {answer && answer.total > answer.found.length && (
        <p class="quiet" role="status">
          {`These are the first ${answer.found.length} of ${answer.total.toLocaleString("en")}. `}
          <button type="button" class="link" onClick={() => showAllOf(words)}>
            Show them all
          </button>
        </p>
      )}
      <ul class="found">
        {answer?.found.map((each) => (
          <li key={each.name}>
            <button type="button" aria-label={`Add ${each.name}`} onClick={() => onPick(each.name)}>
              <Medallion look={each} />
              <span>
                <b>{each.name}</b>
                <span class="quiet">{each.about}</span>
                <span>{each.figures.join(" · ")}</span>
              </span>
              {countOf(each.name) > 0 && <span class="badge">{countOf(each.name)}</span>}
            </button>
          </li>
        ))}
      </ul>
      {answer?.total === 0 && <p class="empty">Nothing is called that. Close this, and make your own.</p>}
    </Dialog>
  );
}
