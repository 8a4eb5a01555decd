import { itemOf, textOf } from "../file/paths";
import { Control } from "../form/Control";
import { Fields } from "../form/Fields";
import { SWITCHES } from "../kit/switches";
import type { Field } from "../types";
import { AidList } from "./AidList";
import { useDesk } from "./desk";
import { OwnFont } from "./OwnFont";
import { Section } from "./Sections";

export function KitTab() {
  const { file } = useDesk();
  const shape = file.shape.value;
  if (!shape) return null;
  const field = (key: string) => shape.fields.find((each) => each.key === key) as Field;
  const printing = field("print").of.filter((each) => each.key !== "theme");
  const usualTheme = field("print").of.find((each) => each.key === "theme")?.default || "classic";
  const theme = textOf(itemOf(file.form.value?.print).theme) || usualTheme;
  const systems = Object.fromEntries(shape.systems.map((each) => [each.id, each.name]));
  return (
    <>
      <Section title="Look" paths={[["print", "theme"]]}>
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
      <Section title="Paper and ink" paths={[["print"]]}>
        <Fields path={["print"]} fields={printing} first={[...Object.keys(SWITCHES), "pencil"]} />
        <OwnFont />
      </Section>
      <Section title="What to print" paths={[["aids"], ["aids+"], ["aids-"]]}>
        <AidList list={field("aids")} />
      </Section>
      <Section title="Rules">
        <Control path={["system"]} field={{ ...field("system"), required: true }} words={systems} />
      </Section>
    </>
  );
}
