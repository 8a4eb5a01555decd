import { useDesk } from "../studio/desk";
import { beside, go, openEncounter } from "../studio/route";
import type { BuiltEntry } from "../types";
import { Button, Medallion } from "../ui/Icon";

/** The key of an entry that is another file. */
export const FILE = "$file";

/** Why the studio does not change this file, if it does not. */
function refusal(name: string, named: string): string | null {
  const elsewhere = "Edit it in its own program; the pages follow when you save.";
  if (name.startsWith("..")) return `${named} lies outside the studio's folder. ${elsewhere}`;
  if (/\.(xls[xm]?|ods)$/i.test(name))
    return `The studio never changes a workbook, which would cost its formulas and formats. ${elsewhere} To use the forms instead, save it as CSV and bring that file.`;
  return /\.(xml|db)$/i.test(name) ? elsewhere : null;
}

export function FromFile({ named, list, seen }: { named: string; list: string; seen: BuiltEntry[] }) {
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
      {refusal(name, named) ? (
        <p class="quiet">{refusal(name, named)}</p>
      ) : (
        <Button icon="pencil-outline" label={`Edit ${named}`} kind="plain" onClick={open} />
      )}
    </div>
  );
}
