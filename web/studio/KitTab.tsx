import { itemOf, textOf } from "../file/paths";
import { Control } from "../form/Control";
import { Fields } from "../form/Fields";
import { AudienceTag } from "../kit/Pages";
import { SWITCHES } from "../kit/switches";
import type { Field } from "../types";
import { useAids } from "./aids";
import { useDesk } from "./desk";
import { Panels } from "./Panels";
import { Section } from "./Sections";

export function KitTab() {
  const { file, kit } = useDesk();
  const shape = file.shape.value;
  if (!shape) return null;
  const field = (key: string) => shape.fields.find((each) => each.key === key) as Field;
  const printing = field("print").of.filter((each) => each.key !== "theme");
  const theme = textOf(itemOf(file.form.value?.print).theme) || "classic";
  // What the build used is the config file's choice, wherever this file makes none.
  const used = Object.entries(kit.state.value?.options ?? {});
  const usual = Object.fromEntries(used.filter(([key]) => !itemOf(file.form.value?.print)[key]));
  const systems = Object.fromEntries(shape.systems.map((each) => [each.id, each.name]));
  return (
    <>
      <Section title="Look">
        <div class="themes">
          {shape.themes.map(({ name, about, colors }) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === theme}
              onClick={() => file.set(["print", "theme"], name)}
            >
              <span class="swatches">
                {colors.map((color, at) => (
                  <i key={at} style={{ background: color }} />
                ))}
              </span>
              <b>{name}</b>
              <span class="quiet">{about}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title="Paper and ink">
        <Fields path={["print"]} fields={printing} first={Object.keys(SWITCHES)} inherited={usual} />
      </Section>
      <Section title="What to print">
        <Aids variants={field("aids").variants ?? {}} />
      </Section>
      <Section title="Rules">
        <Control path={["system"]} field={{ ...field("system"), required: true }} words={systems} />
      </Section>
    </>
  );
}

function Aids({ variants }: { variants: Record<string, Field[]> }) {
  const { file } = useDesk();
  const { count, placeOf, toggle, writeOut } = useAids();
  return (
    <ul class="aids">
      {file.shape.value?.aids.map(({ name, title, about, audience }) => {
        const at = placeOf(name);
        const options = variants[name] ?? [];
        return (
          <li key={name}>
            <label class="check">
              <input
                type="checkbox"
                checked={at >= 0}
                disabled={at >= 0 && count === 1}
                onChange={() => toggle(name)}
              />
              <b>{title}</b>
            </label>
            <AudienceTag audience={audience} />
            <p class="quiet">{about}</p>
            {at >= 0 && options.length > 0 && (
              <details onInputCapture={writeOut} onChangeCapture={writeOut}>
                <summary>{`Options for the ${title.toLowerCase()}`}</summary>
                <Fields path={["aids", at]} fields={options.filter((each) => each.key !== "panels")} explained />
                {options.some((each) => each.key === "panels") && (
                  <Panels path={["aids", at, "panels"]} beforeChange={writeOut} />
                )}
              </details>
            )}
          </li>
        );
      })}
    </ul>
  );
}
