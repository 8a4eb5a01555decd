import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Aid, Audience } from "../types";
import { Icon, IconButton } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { counted, Problem } from "../ui/Words";
import type { Kit } from "./kit";
import { pagesIn, usePlace } from "./place";
import { Sheet } from "./Sheet";
import { pixelsPerInch, Zoom } from "./Zoom";

const AUDIENCES = { dm: "DM only", players: "Players", both: "DM + players" };
const GUTTER = 28;
const LARGEST_FIT = 1.25;

export const AudienceTag = ({ audience }: { audience: Audience }) => (
  <span class={`audience ${audience}`}>{AUDIENCES[audience]}</span>
);

/** The kit, laid out on the table. */
export function Pages({ kit, opensAt }: { kit: Kit; opensAt?: string }) {
  const view = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState<number | null>(null);
  const [room, setRoom] = useState(0);
  const download = useTask();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setRoom(view.current?.clientWidth ?? 0));
    if (view.current) observer.observe(view.current);
    return () => observer.disconnect();
  }, []);

  const state = kit.state.value;
  const aids = state?.aids ?? [];
  const trueSize = pixelsPerInch.value / 72;
  const zoomOf = (width: number) => zoom ?? Math.min(Math.max(room - 2 * GUTTER, 100) / width / trueSize, LARGEST_FIT);
  const layout = JSON.stringify([aids.map((aid) => [aid.name, aid.pages]), zoom, room, trueSize]);
  const { current, remember } = usePlace(view, layout);
  const inView = aids.find((aid) => aid.name === current) ?? aids[0];

  function jump(name: string) {
    const section = view.current?.children[aids.findIndex((aid) => aid.name === name)];
    if (section instanceof HTMLElement) view.current?.scrollTo({ top: section.offsetTop });
  }
  const isLaidOut = aids.length > 0 && room > 0;
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    if (!isLaidOut || hasOpened.current) return;
    hasOpened.current = true;
    if (opensAt) jump(opensAt);
    remember();
  }, [isLaidOut]);
  const fightsPage = inView?.pages.findIndex((page) => page.fight !== null && page.fight === kit.fight.value) ?? -1;
  const shownFight = useRef(0);
  useLayoutEffect(() => {
    if (fightsPage < 0 || kit.fight.value === shownFight.current) return;
    shownFight.current = kit.fight.value ?? 0;
    const page = pagesIn(view.current, inView?.name)[fightsPage];
    if (page) view.current?.scrollTo({ top: page.offsetTop - GUTTER });
    remember();
  }, [kit.fight.value, layout]);
  const save = (aid: Aid) => download.run(() => kit.download({ aid: aid.name }));

  return (
    <div class="pages">
      <div class={`toolbar ${aids.length ? "" : "unused"}`}>
        <select aria-label="Go to an aid" value={inView?.name} onChange={(event) => jump(event.currentTarget.value)}>
          {aids.map((aid) => (
            <option key={aid.name} value={aid.name}>
              {aid.title}
            </option>
          ))}
        </select>
        <span class="total">{counted(aids.flatMap((aid) => aid.pages).length, "page")}</span>
        <Zoom zoom={zoom} shown={zoomOf(inView?.pages[0]?.width ?? 612)} onChange={setZoom} />
      </div>
      <Problem text={download.problem} />
      <section
        ref={view}
        class={`table ${state?.failed ? "stale" : ""}`}
        aria-label="Pages"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={remember}
      >
        {aids.map((aid) => (
          <article key={aid.name}>
            <header style={{ width: `${room}px` }}>
              <h2>{aid.title}</h2>
              <AudienceTag audience={aid.audience} />
              <IconButton
                icon="download"
                label={`Download ${aid.title}`}
                disabled={state?.failed}
                onClick={() => save(aid)}
              />
              <p>{aid.advice}</p>
            </header>
            <div class="sheets">
              {aid.pages.map((page, index) => (
                <Sheet key={index} kit={kit} aid={aid} index={index} scale={zoomOf(page.width) * trueSize} />
              ))}
            </div>
          </article>
        ))}
        {!aids.length && (
          <p class="nothing">
            <Icon name="game:scroll-unfurled" />
            {!state
              ? "Setting the type…"
              : state.failed
                ? "The pages appear once the faults are mended."
                : "Nothing to print yet."}
          </p>
        )}
      </section>
    </div>
  );
}
