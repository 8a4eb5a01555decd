// The fields of one thing: those that are used most, and the rest on request.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isEmpty, itemOf, startsWith, textOf, valueAt } from "../file/paths";
import { useDesk } from "../studio/desk";
import type { Field, Item, Path } from "../types";
import { IconButton } from "../ui/Icon";
import { Control } from "./Control";

const OTHERS = "$others";

interface Props {
  path: Path;
  fields: Field[];
  /** The keys to show at once, in this order. Those that the file gives join them. Without it, all are shown. */
  first?: string[];
  inherited?: Item;
  explained?: boolean;
  children?: ComponentChildren;
}

export function Fields({ path, fields, first, inherited = {}, explained, children }: Props) {
  const { file, wanted } = useDesk();
  const item = itemOf(valueAt(file.form.value, path));
  // Fixed when the form opens, so that a field does not move while it is typed in.
  const [given] = useState(() => Object.keys(item).filter((key) => !isEmpty(item[key])));
  const [showsAll, setShowsAll] = useState(false);
  const keys = first ? [...new Set([...first, ...given])] : fields.map((field) => field.key);
  const shown = keys.flatMap((key) => fields.filter((field) => field.key === key));
  const rest = fields.filter((field) => !shown.includes(field));
  const isWanted = rest.some(({ key }) => wanted.value && startsWith(wanted.value, [...path, key]));
  if (isWanted && !showsAll) setShowsAll(true);
  const grid = (some: Field[]) => (
    <div class="fields">
      {some.map((field) => (
        <Control
          key={field.key}
          path={[...path, field.key]}
          field={field}
          inherited={inherited[field.key] ?? undefined}
          explained={explained}
        />
      ))}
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
  const { file } = useDesk();
  const others = Object.entries(itemOf(valueAt(file.form.value, [...path, OTHERS])));
  return (
    <>
      {others
        .filter(([key]) => key !== "written_for")
        .map(([key, value]) => {
          const own = [...path, OTHERS, key];
          return (
            <div key={key} class={`other ${/^x[-_]/i.test(key) ? "" : "warning"}`}>
              <input
                aria-label={`Rename the key ${key}`}
                value={key}
                onChange={(event) => file.edit([{ op: "rename", path: own, value: event.currentTarget.value }])}
              />
              <span class="quiet">{textOf(value)}</span>
              <IconButton
                icon="delete-outline"
                label={`Remove the key ${key}`}
                onClick={() => file.edit([{ op: "remove", path: own }])}
              />
            </div>
          );
        })}
    </>
  );
}
