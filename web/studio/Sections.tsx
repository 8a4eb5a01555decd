import type { ComponentChildren } from "preact";
import { itemOf, textOf } from "../file/paths";
import { fightOf } from "../form/built";
import { Control } from "../form/Control";
import { Fields } from "../form/Fields";
import { List } from "../form/List";
import { useLanding } from "../form/wanted";
import { isList } from "../form/words";
import { BattleMap } from "../map/BattleMap";
import type { Field, Path } from "../types";
import { Words } from "../ui/Words";
import { useDesk } from "./desk";

/** The file's keys by the tab that holds them. All others are the fight's. */
export const KEYS_OF: Record<string, string[]> = {
  Party: ["party"],
  Extras: ["cards", "statuses", "tables", "bestiary", "spellbook"],
  Kit: ["system", "aids", "aids+", "aids-", "print"],
};

interface Props {
  title: string;
  about?: string;
  /** The places in the file that it stands for. */
  paths?: Path[];
  children: ComponentChildren;
}

export function Section({ title, about, paths = [], children }: Props) {
  return (
    <section ref={useLanding(...paths)} class="section" aria-label={title}>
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
  treasure: "A magic item, or one with a text, also prints as a card. Coins and the like stay a line on your page.",
  cards: "Abilities, items and spells to hand to the players.",
  statuses: "Tokens of your own, or more or fewer of the usual ones.",
  tables: "Your own tables, for the DM screen.",
};

/** A section for each list or group of fields, and a plain control for any other key. */
export function Sections({ path, fields, keys }: { path: Path; fields: Field[]; keys: string[] }) {
  const desk = useDesk();
  const form = desk.file.form.value ?? {};
  // A fight has the evening's values, where it gives none.
  const isAFight = path.length > 0;
  const options = isAFight ? Object.entries(itemOf(form.options)).map(([key, value]) => [key, textOf(value)]) : [];
  const rounds = isAFight || !form.fights ? fightOf(desk, path)?.rounds : undefined;
  const usual: Record<string, string | undefined> = {
    rounds,
    title: isAFight ? `Fight ${Number(path[1]) + 1}` : undefined,
  };
  const ofAFight = (field: Field) => (isAFight && field.key === "edition" ? { ...field, idle: true } : field);
  const chosen = keys.flatMap((key) => fields.filter((field) => field.key === key));
  return (
    <>
      {chosen.map((field) => {
        const own = [...path, field.key];
        if (!isList(field) && field.type !== "record")
          return (
            <Control
              key={field.key}
              path={own}
              field={field}
              inherited={usual[field.key]}
              explained={field.type === "path"}
            />
          );
        return (
          field.of.length > 0 && (
            <Section
              key={field.key}
              title={field.label}
              paths={[own]}
              about={ABOUT[field.key] ?? (field.declared ? field.about : "")}
            >
              {field.key === "map" && !field.declared ? (
                <BattleMap path={own} field={field} />
              ) : isList(field) ? (
                <List path={own} field={field} />
              ) : (
                <Fields path={own} fields={field.of.map(ofAFight)} inherited={Object.fromEntries(options)} explained />
              )}
            </Section>
          )
        );
      })}
    </>
  );
}
