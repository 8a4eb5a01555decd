import { useState } from "preact/hooks";
import { host } from "../host";
import { Dialog } from "../ui/Dialog";
import { Button, Icon, IconButton } from "../ui/Icon";
import { useAnswer, useTask } from "../ui/tasks";
import { counted, Problem } from "../ui/Words";
import { type Bundle, Bundles } from "./Bundles";
import type { Kit } from "./kit";
import { SWITCHES } from "./switches";

interface Printable {
  name: string;
  title: string;
  pages: number;
  pieces: number;
  advice: string;
}

interface Offer {
  jobs: (Printable & { holds: string[]; sheets: number })[];
  news: string[];
  aids: Printable[];
  bundles: Bundle[];
  /** Whether anything in this folder was marked as printed. */
  recorded: boolean;
}

const toCut = ({ pieces }: Printable) => (pieces ? `${counted(pieces, "piece")} to cut. ` : "");

export function Printing({ kit, onClose }: { kit: Kit; onClose: () => void }) {
  const [onlyNew, setOnlyNew] = useState(false);
  const task = useTask();
  const paper = kit.state.value?.options?.paper ?? "";
  const query = { new: onlyNew ? 1 : 0 };
  const { build, marked = [] } = kit.state.value ?? {};
  const offer = useAnswer(() => kit.ask<Offer>("jobs", query), [onlyNew, marked, build]);
  const save = (what: Record<string, string>) => task.run(() => kit.download({ ...query, ...what }));
  const footer = kit.file !== null && offer.answer && <Marking kit={kit} task={task} />;
  return (
    <Dialog title="Print the kit" kind="wide" onClose={onClose} footer={footer}>
      <Problem text={offer.problem ?? task.problem} />
      {!offer.answer && !offer.problem && <p class="quiet">Packing the sheets…</p>}
      {offer.answer && (
        <>
          <p class="advice">
            <Icon name="ruler" />
            <span>
              These pages are for <b>{SWITCHES.paper?.choices[paper] ?? paper}</b> paper. Print at{" "}
              <b>100% (Actual size)</b>, and check the ruler on the first sheet.
            </span>
          </p>
          {(offer.answer.recorded || onlyNew) && (
            <label class="check">
              <input type="checkbox" checked={onlyNew} onChange={() => setOnlyNew(!onlyNew)} />
              Only what is new since I last printed
            </label>
          )}
          {onlyNew && <p class="news">{offer.answer.news.join("\n")}</p>}
          <div class="jobs" aria-busy={!offer.isCurrent}>
            {offer.answer.jobs.map((job) => (
              <section key={job.name} class="job" aria-label={job.title}>
                <Icon name={job.name === "card-stock" ? "game:card-pick" : "game:papers"} />
                <h3>{job.title}</h3>
                <b>{counted(job.sheets, "sheet")}</b>
                <p>{toCut(job) + job.advice}</p>
                <p class="quiet">{job.holds.join(", ")}</p>
                <div class="buttons">
                  <OpenLink kind="button gold" url={kit.link("download", { ...query, job: job.name })} task={task} />
                  <Button icon="download" label="Download" onClick={() => save({ job: job.name })} />
                </div>
              </section>
            ))}
            {!offer.answer.jobs.length && (
              <p class="empty">
                {onlyNew ? "Nothing is new. It is all on paper already." : "There is nothing to print yet."}
              </p>
            )}
          </div>
          <h3 class="rule">Or one aid at a time</h3>
          <ul class="aid-files">
            {offer.answer.aids.map((aid) => (
              <li key={aid.name}>
                <b>{aid.title}</b>
                <span>{counted(aid.pages, "page")}</span>
                <span class="quiet">{toCut(aid) + aid.advice}</span>
                <OpenLink
                  kind="tool"
                  url={kit.link("download", { aid: aid.name })}
                  label={`Print ${aid.title}`}
                  task={task}
                />
                <IconButton icon="download" label={`Download ${aid.title}`} onClick={() => save({ aid: aid.name })} />
              </li>
            ))}
          </ul>
          {offer.answer.aids.length > 0 && (
            <>
              <Button icon="download" label="Download the whole kit" kind="plain" onClick={() => save({})} />
              <Bundles bundles={offer.answer.bundles} download={(bundle) => kit.download({ ...query, bundle })} />
            </>
          )}
        </>
      )}
    </Dialog>
  );
}

interface OpenLinkProps {
  kind: string;
  url: string;
  /** With one, only the icon shows. */
  label?: string;
  task: ReturnType<typeof useTask>;
}

function OpenLink({ kind, url, label, task }: OpenLinkProps) {
  const { href, onClick } = host.newTabLink(url, task.run);
  return (
    <a
      class={kind}
      href={href}
      onClick={onClick}
      target="_blank"
      rel="noopener"
      aria-label={label}
      title={label && "Open to print"}
    >
      <Icon name="printer" />
      {!label && "Open to print"}
    </a>
  );
}

const inWords = (titles: string[]) => new Intl.ListFormat("en").format(titles.map((title) => title.toLowerCase()));

/** Only what was opened or downloaded can be on paper, as it was at that time. */
function Marking({ kit, task }: { kit: Kit; task: ReturnType<typeof useTask> }) {
  const { downloaded = [], marked = [] } = kit.state.value ?? {};
  const tell = (call: string) => task.run(() => kit.ask(call, {}, "POST"));
  const isDone = marked.length > 0 && !downloaded.length;
  return (
    <>
      <p role="status">
        {isDone && `Marked as printed: ${inWords(marked)}. Next time, print only what is new.`}
        {downloaded.length > 0 && `Downloaded: ${inWords(downloaded)}. Is it all on paper?`}
        {!isDone && !downloaded.length && "Mark what you print, and you need not print those pieces again."}
      </p>
      {marked.length > 0 && <Button icon="undo" label="Undo the mark" kind="plain" onClick={() => tell("unmark")} />}
      <Button
        icon="check"
        label="Mark as printed"
        disabled={task.busy || !downloaded.length}
        onClick={() => tell("mark")}
      />
    </>
  );
}
