import type { ComponentChildren } from "preact";
import { Control } from "../form/Control";
import { Fields } from "../form/Fields";
import { List } from "../form/List";
import { isList, labelOf } from "../form/words";
import type { Field, Path } from "../types";
import { Words } from "../ui/Words";

/** The file's keys by the tab that holds them. All others are the fight's. */
export const KEYS_OF: Record<string, string[]> = {
  Party: ["party"],
  Extras: ["cards", "statuses", "tables", "bestiary", "spellbook"],
  Kit: ["system", "aids", "print"],
};

export function Section({ title, about, children }: { title: string; about?: string; children: ComponentChildren }) {
  return (
    <section class="section" aria-label={title}>
      <h2 class="rule">{title}</h2>
      {about && (
        <p class="quiet">
          <Words text={about} />
        </p>
      )}
      {children}
    </section>
  );
}

const ABOUT: Record<string, string> = {
  party: "Leave out what you do not know. It prints as a blank to write in.",
  hazards: "Traps and dangers. The players' pages never name them.",
  treasure: "An item with a text also prints as a card.",
  cards: "Abilities, items and spells to hand to the players.",
  statuses: "Tokens of your own, or more or fewer of the usual ones.",
  tables: "Your own tables, for the DM screen.",
};

/** A section for each list or group of fields, and a plain control for any other key. */
export function Sections({ path, fields, keys }: { path: Path; fields: Field[]; keys: string[] }) {
  const chosen = keys.flatMap((key) => fields.filter((field) => field.key === key));
  return (
    <>
      {chosen.map((field) => {
        const own = [...path, field.key];
        if (!isList(field) && field.type !== "record")
          return <Control key={field.key} path={own} field={field} explained={field.type === "path"} />;
        return (
          field.of.length > 0 && (
            <Section
              key={field.key}
              title={labelOf(field)}
              about={ABOUT[field.key] ?? (field.label ? field.about : "")}
            >
              {isList(field) ? <List path={own} field={field} /> : <Fields path={own} fields={field.of} explained />}
            </Section>
          )
        );
      })}
    </>
  );
}
