// The aids to tick, each with its options.
import { useState } from "preact/hooks";
import { startsWith } from "../file/paths";
import { Fields } from "../form/Fields";
import { Holders } from "../form/ties";
import { useLanding, useOpening } from "../form/wanted";
import { AudienceTag } from "../kit/Pages";
import type { Field, Path, Shape } from "../types";
import { IconButton } from "../ui/Icon";
import { useAids } from "./aids";
import { faultsOf, useDesk } from "./desk";
import { Outside } from "./Outside";
import { Panels } from "./Panels";

export function AidList({ list }: { list: Field }) {
  const { file } = useDesk();
  const { strangers } = useAids();
  return (
    <ul class="aids">
      {strangers.map(({ name, path }) => (
        <Stranger key={name} name={name} path={path} />
      ))}
      {file.shape.value?.aids.map((aid) => (
        <Aid key={aid.name} aid={aid} list={list} />
      ))}
    </ul>
  );
}

function Aid({ aid: { name, title, about, audience }, list }: { aid: Shape["aids"][number]; list: Field }) {
  const desk = useDesk();
  const { count, isOn, pathOf, toggle } = useAids();
  const [path, options] = [pathOf(name), list.variants?.[name] ?? []];
  const [panels, outside] = ["panels", "outside"].map((key) =>
    options.find((each) => each.key === key && each.type === "raw"),
  );
  const [isOpen, setOpen] = useState(false);
  const element = useLanding<HTMLLIElement>(path);
  useOpening(path, () => setOpen(true));
  const isWrong = faultsOf(desk).some((each) => startsWith(each.path, path));
  return (
    <li ref={element}>
      <label class="check">
        <input
          type="checkbox"
          checked={isOn(name)}
          disabled={isOn(name) && count === 1}
          onChange={() => toggle(name)}
        />
        <b>{title}</b>
      </label>
      <AudienceTag audience={audience} />
      <p class="quiet">{about}</p>
      {(isOn(name) || isWrong) && options.length > 0 && (
        <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>{`Options for the ${title.toLowerCase()}`}</summary>
          {isOpen && (
            <Holders.Provider value={[{ path, list, item: { name } }]}>
              <Fields path={path} fields={options.filter((each) => each !== panels && each !== outside)} explained />
              {panels && <Panels path={[...path, "panels"]} />}
              {outside && <Outside aid={path} />}
            </Holders.Provider>
          )}
        </details>
      )}
    </li>
  );
}

/** A name in the file that is no aid's. */
function Stranger({ name, path }: { name: string; path: Path }) {
  const { file } = useDesk();
  return (
    <li ref={useLanding<HTMLLIElement>(path)}>
      <b>{name}</b>
      <span class="quiet">There is no such aid.</span>
      <IconButton icon="delete-outline" label={`Remove ${name}`} onClick={() => file.edit([{ op: "remove", path }])} />
    </li>
  );
}
