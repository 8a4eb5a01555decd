// Which aids print. The file holds only how they differ from the system's kit, so that kit goes on following the fight.
import { itemsOf, textOf } from "../file/paths";
import { append } from "../form/ties";
import type { Edit, Path } from "../types";
import { useDesk } from "./desk";

const [LISTED, ADDED, LEFT_OUT] = ["aids", "aids+", "aids-"];
const plain = (name: string) => name.toLowerCase().replace(/[_ ]/g, "-");

export function useAids() {
  const { file, kit } = useDesk();
  const [form, offered] = [file.form.value ?? {}, file.shape.value?.aids ?? []];
  const indexIn = (key: string, name: string) =>
    itemsOf(form[key]).findIndex((aid) => plain(textOf(aid.name)) === name);
  const hasOwnList = itemsOf(form[LISTED]).length > 0;
  const isUsual = (name: string) =>
    !hasOwnList &&
    (kit.state.value?.fights?.some((fight) => fight.kit.includes(name)) ||
      offered.some((aid) => aid.name === name && aid.usual));
  const holders = (name: string) => [ADDED, LISTED].filter((key) => indexIn(key, name) >= 0);
  const isListed = (name: string) => isUsual(name) || holders(name).length > 0;
  const isOn = (name: string) => isListed(name) && indexIn(LEFT_OUT, name) < 0;
  const removal = (key: string, name: string): Edit => ({ op: "remove", path: [key, indexIn(key, name)] });
  const hasOptions = (key: string, name: string) =>
    Object.keys(itemsOf(form[key])[indexIn(key, name)] ?? {}).length > 1;

  const switchOn = (name: string) => [
    ...(indexIn(LEFT_OUT, name) < 0 ? [] : [removal(LEFT_OUT, name)]),
    ...(isListed(name) ? [] : [append(form, [hasOwnList ? LISTED : ADDED], { name })]),
  ];
  /** An aid with options keeps its entry, for when it is ticked again. So does the last of a list of the file's own. */
  function switchOff(name: string): Edit[] {
    const stays = (key: string) => hasOptions(key, name) || (key === LISTED && itemsOf(form[key]).length === 1);
    const removals = holders(name).flatMap((key) => (stays(key) ? [] : [removal(key, name)]));
    return isUsual(name) || holders(name).some(stays) ? [...removals, append(form, [LEFT_OUT], { name })] : removals;
  }
  /** Where its options are, or will be. */
  function pathOf(name: string): Path {
    const key = holders(name).find((each) => hasOptions(each, name)) ?? holders(name)[0];
    return key ? [key, indexIn(key, name)] : [ADDED, itemsOf(form[ADDED]).length];
  }
  const strangers = [LISTED, ADDED, LEFT_OUT].flatMap((key) =>
    itemsOf(form[key])
      .map((aid, at) => ({ name: textOf(aid.name), path: [key, at] }))
      .filter(({ name }) => !offered.some((aid) => aid.name === plain(name))),
  );
  return {
    count: offered.filter((aid) => isOn(aid.name)).length,
    toggle: (name: string) => file.edit(isOn(name) ? switchOff(name) : switchOn(name)),
    isOn,
    pathOf,
    strangers,
  };
}
