import { List } from "../form/List";
import { TextTab } from "../text/TextTab";
import type { Path } from "../types";
import { Icon } from "../ui/Icon";
import { useDesk } from "./desk";
import { FightTab } from "./FightTab";
import { KitTab } from "./KitTab";
import { KEYS_OF, Section, Sections } from "./Sections";

const ICONS: Record<string, string> = {
  Fight: "game:crossed-swords",
  Party: "game:three-friends",
  Extras: "game:poker-hand",
  Kit: "game:papers",
  List: "game:three-friends",
  Text: "game:quill-ink",
};

export const tabOf = ([key]: Path) =>
  Object.keys(KEYS_OF).find((tab) => KEYS_OF[tab]?.includes(String(key))) ?? "Fight";

interface Props {
  tab: string;
  onChange: (tab: string) => void;
  line: { number: number } | null;
}

export function Tabs({ tab, onChange, line }: Props) {
  const { file } = useDesk();
  const { name, role } = file.target;
  const hasForms = /\.(ya?ml|csv|tsv)$/i.test(name) && role !== "other";
  const tabs = [...(!hasForms ? [] : role ? ["List"] : ["Fight", "Party", "Extras", "Kit"]), "Text"];
  const current = tabs.includes(tab) ? tab : "Text";
  function arrow(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (!step) return;
    const next = (tabs.indexOf(current) + step) % tabs.length;
    onChange(tabs[next] ?? current);
    event.currentTarget.querySelectorAll("button")[next]?.focus();
  }
  return (
    <div class="editor">
      <div class="tabs" role="tablist" aria-label="Parts of the encounter" onKeyDown={arrow}>
        {tabs.map((each) => (
          <button
            key={each}
            type="button"
            role="tab"
            aria-selected={each === current}
            tabIndex={each === current ? 0 : -1}
            onClick={() => onChange(each)}
          >
            <Icon name={ICONS[each] ?? ""} />
            {each}
          </button>
        ))}
      </div>
      <div key={current} class={`panel ${current.toLowerCase()}`} role="tabpanel" aria-label={current}>
        {current === "Text" ? (
          file.isOpen.value && <TextTab line={line} />
        ) : (
          <fieldset class="forms" disabled={file.formsAreLocked.value}>
            <Forms tab={current} />
          </fieldset>
        )}
      </div>
    </div>
  );
}

function Forms({ tab }: { tab: string }) {
  const { file, showText } = useDesk();
  const fault = file.outline.value?.fault;
  if (fault) {
    return (
      <p class="empty">
        {`The forms come back once line ${fault.line ?? 1} of the text is mended. `}
        <button type="button" class="link" onClick={() => showText(fault.line ?? 1)}>
          Show me
        </button>
      </p>
    );
  }
  const fields = file.shape.value?.fields;
  if (!file.form.value || !fields) return null;
  const own = fields.find((field) => field.key === file.target.role);
  if (own) {
    return (
      <Section title={file.target.name} about="Every encounter that uses this file changes with it.">
        <List path={[own.key]} field={own} />
      </Section>
    );
  }
  return tab === "Fight" ? (
    <FightTab />
  ) : tab === "Kit" ? (
    <KitTab />
  ) : (
    <Sections path={[]} fields={fields} keys={KEYS_OF[tab] ?? []} />
  );
}
