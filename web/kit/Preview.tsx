import { useEffect, useMemo, useState } from "preact/hooks";
import { address, connection, request } from "../api";
import { Button, Icon } from "../ui/Icon";
import { Faults } from "./Faults";
import { Kit } from "./kit";
import { Pages } from "./Pages";
import { Printing } from "./Printing";
import { SWITCHES } from "./switches";

/** The studio's page without the editor. */
export function Preview() {
  const kit = useMemo(() => new Kit(), []);
  const [printing, setPrinting] = useState(false);
  const [asked, setAsked] = useState<Record<string, string>>({});
  const state = kit.state.value;
  const title = state?.title ?? state?.file ?? "Preview";
  useEffect(() => kit.follow(), []);
  useEffect(() => setAsked({}), [state]);
  useEffect(() => {
    document.title = `${title} · printkit`;
  }, [title]);

  function choose(flags: Record<string, string>) {
    setAsked({ ...asked, ...flags });
    const send = () => request(address(kit.path("options"), flags), { method: "POST" });
    const sent = kit
      .settled()
      .then(send)
      .then(
        () => {},
        () => setAsked({}),
      );
    kit.settled = () => sent;
  }

  return (
    <div class="app" data-revision={state?.revision}>
      <header class="bar">
        <span class="brand">
          <Icon name="game:dice-twenty-faces-twenty" />
        </span>
        <div class="heading">
          <p>{state?.system ?? "printkit"}</p>
          <h1>{title}</h1>
        </div>
        <div class="switches">
          {Object.entries(SWITCHES).map(([name, { label, choices }]) => {
            const value = asked[name] || state?.options?.[name] || "";
            return (
              <label key={name}>
                {label}
                <select value={value} onChange={(event) => choose({ [name]: event.currentTarget.value })}>
                  {Object.entries(value in choices ? choices : { ...choices, [value]: value }).map(
                    ([choice, words]) => (
                      <option key={choice} value={choice}>
                        {words}
                      </option>
                    ),
                  )}
                </select>
              </label>
            );
          })}
          {Boolean(state?.overridden.length) && (
            <button
              type="button"
              class="link"
              onClick={() => choose({ paper: "", ink: "", duplex: "", large_print: "" })}
            >
              As in the file
            </button>
          )}
        </div>
        <Button icon="printer" label="Print" kind="gold" onClick={() => setPrinting(true)} />
      </header>
      {connection.value !== "up" && (
        <p class="banner" role="status">
          The preview has stopped. Run <code>printkit preview</code> again.
        </p>
      )}
      <main class="desk">
        <Pages kit={kit} />
      </main>
      <Faults state={state} />
      {printing && <Printing kit={kit} onClose={() => setPrinting(false)} />}
    </div>
  );
}
