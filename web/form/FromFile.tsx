import { useDesk } from "../studio/desk";
import { beside, go, openEncounter } from "../studio/route";
import type { Seen } from "../types";
import { Button, Medallion } from "../ui/Icon";

/** The key of an entry that is another file. */
export const FILE = "$file";

export function FromFile({ named, list, seen }: { named: string; list: string; seen: Seen[] }) {
  const { target } = useDesk().file;
  const name = beside(target.name, named);
  const open = () => (list === "fights" ? openEncounter(name) : go({ file: target.file, name, role: list }));
  return (
    <div class="from-file">
      {seen
        .filter((each) => each.file === name)
        .map((each, at) => (
          <span key={at} class="chip">
            <Medallion look={each} />
            {each.name}
          </span>
        ))}
      {/\.(xls[xm]?|ods|xml)$/i.test(name) || name.startsWith("..") ? (
        <p class="quiet">{`Edit ${named} in the program that made it. The pages follow when you save.`}</p>
      ) : (
        <Button icon="pencil-outline" label={`Edit ${named}`} kind="plain" onClick={open} />
      )}
    </div>
  );
}
