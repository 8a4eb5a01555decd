// The fields of one thing: those that are used most, and the rest on request.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { isEmpty, itemOf, startsWith, textOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Field, Path } from "../types";
import { IconButton } from "../ui/Icon";
import { Control } from "./Control";
import { useLanding } from "./wanted";

const OTHERS = "$others";

interface Props {
  path: Path;
  fields: Field[];
  /** The keys to show at once, in this order. Those that the file gives join them. Without it, all are shown. */
  first?: string[];
  inherited?: Record<string, string>;
  explained?: boolean;
  children?: ComponentChildren;
}

export function Fields({ path, fields, first, inherited = {}, explained, children }: Props) {
  const { file, wanted } = useDesk();
  const item = itemOf(valueAt(file.form.value, path));
  const [showsAll, setShowsAll] = useState(false);
  // A field that has had a value keeps its place, and none moves up while it may be typed in.
  const given = useRef(new Set<string>()).current;
  const isRest = (key: string) => showsAll && fields.some((field) => field.key === key && !field.idle);
  for (const key of Object.keys(item)) if (!isEmpty(item[key]) && !isRest(key)) given.add(key);
  const offered = fields.filter((field) => !field.idle || given.has(field.key));
  const keys = [...new Set([...(first ?? offered.map((field) => field.key)), ...given])];
  const shown = keys.flatMap((key) => offered.filter((field) => field.key === key));
  const rest = offered.filter((field) => !shown.includes(field));
  const isWanted = rest.some(({ key }) => wanted.value && startsWith(wanted.value, [...path, key]));
  if (isWanted && !showsAll) setShowsAll(true);
  const grid = (some: Field[]) => (
    <div class="fields">
      {some.map((field) =>
        field.type === "record" ? (
          <fieldset key={field.key} class="inner group">
            <legend>{field.label}</legend>
            <Fields path={[...path, field.key]} fields={field.of} />
          </fieldset>
        ) : (
          <Control
            key={field.key}
            path={[...path, field.key]}
            field={field}
            inherited={inherited[field.key]}
            explained={explained}
          />
        ),
      )}
    </div>
  );
  return (
    <>
      {grid(shown)}
      {children}
      {rest.length > 0 && (
        <button type="button" class="link more" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Fewer details" : "More details"}
        </button>
      )}
      {showsAll && grid(rest)}
      <Others path={path} />
    </>
  );
}

/** Keys that no form is for: the user's own, and misspelt ones, which can be renamed. */
export function Others({ path }: { path: Path }) {
  const others = Object.entries(itemOf(valueAt(useDesk().file.form.value, [...path, OTHERS])));
  return (
    <>
      {others.map(([name, value]) => (
        <Other key={name} path={[...path, OTHERS, name]} name={name} value={textOf(value)} />
      ))}
    </>
  );
}

function Other({ path, name, value }: { path: Path; name: string; value: string }) {
  const { file } = useDesk();
  return (
    <div ref={useLanding<HTMLDivElement>(path)} class={`other ${/^x[-_]/i.test(name) ? "" : "warning"}`}>
      <input
        aria-label={`Rename the field ${name}`}
        value={name}
        onChange={(event) => file.edit([{ op: "rename", path, value: event.currentTarget.value }])}
      />
      <span class="quiet">{value}</span>
      <IconButton
        icon="delete-outline"
        label={`Remove the field ${name}`}
        onClick={() => file.edit([{ op: "remove", path }])}
      />
    </div>
  );
}
