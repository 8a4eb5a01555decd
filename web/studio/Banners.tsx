// What stands in the way of an open encounter. Each banner is drawn from its cause, and so goes with it.
import { connection } from "../api";
import { host } from "../host";
import { Button, IconButton } from "../ui/Icon";
import { useTask } from "../ui/tasks";
import { Problem, Words } from "../ui/Words";
import { Connection } from "./Connection";
import { useDesk } from "./desk";

export function Banners() {
  const { file, kit } = useDesk();
  const [obstacle, refusal] = [file.obstacle.value, file.refusal.value];
  const dismiss = () => {
    file.refusal.value = null;
  };
  return (
    <>
      <Connection />
      <Problem text={file.failure.value ?? kit.missing.value} />
      {!file.isKept.value && (connection.value !== "up" || file.failure.value) && (
        <Problem text="This browser will not store what you type. Keep this tab open until it is saved." />
      )}
      {refusal && (
        <p class="problem asks" role="alert">
          <span>
            <Words text={refusal} />
          </span>
          <IconButton icon="close" label="Close this message" onClick={dismiss} />
        </p>
      )}
      {obstacle?.kind === "encoding" && (
        <p class="problem asks" role="alert">
          <span>{obstacle.advice}</span>
          <Button icon="check" label="Save as UTF-8" onClick={() => file.saveAsUnicode()} />
        </p>
      )}
      {host.hasOtherFolders &&
        kit.state.value?.wantedFolders?.map((folder) => <WantedFolder key={folder} folder={folder} />)}
    </>
  );
}

function WantedFolder({ folder }: { folder: string }) {
  const { kit } = useDesk();
  const task = useTask();
  return (
    <p class="problem asks" role="alert">
      <span>
        This encounter wants to read from <code>{folder}</code>, and may print what it finds there. If you allow that,
        it holds from now on, for any encounter. {task.problem && <Words text={task.problem} />}
      </span>
      <Button
        icon="check"
        label="Allow it"
        disabled={task.busy}
        onClick={() => task.run(() => kit.ask("allow", { folder }, "POST"))}
      />
    </p>
  );
}
