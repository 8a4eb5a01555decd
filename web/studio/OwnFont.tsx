import { listOf, valueAt } from "../file/paths";
import { FileButton, upload } from "../form/uploads";
import { useTask } from "../ui/tasks";
import { Problem } from "../ui/Words";
import { useDesk } from "./desk";

const FONTS = ["print", "fonts"];

/** For letters that the built-in fonts lack. On the static site, this is the only way to a further font. */
export function OwnFont() {
  const [{ file }, task] = [useDesk(), useTask()];
  async function bring(font: File) {
    const path = await upload(file, font, "font");
    const others = listOf(valueAt(file.form.value ?? {}, FONTS));
    if (!others.includes(path)) file.set(FONTS, [...others, path]);
  }
  return (
    <>
      <div class="buttons">
        <FileButton
          label="Bring a font for other scripts"
          accept=".ttf,.ttc"
          onFile={(font) => task.run(() => bring(font))}
        />
      </div>
      <Problem text={task.problem} />
    </>
  );
}
