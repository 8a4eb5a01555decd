import { connection, takeToken } from "../api";
import { host } from "../host";

export function Connection() {
  if (host.Status) return <host.Status />;
  if (connection.value === "up") return null;
  return connection.value === "down" ? (
    <p class="banner" role="status">
      <span>
        The studio has stopped. Run <code>printkit studio</code> again. Until then the forms are locked, and what you
        type in the Text tab is kept in this browser.
      </span>
    </p>
  ) : (
    <p class="banner" role="status">
      The studio was started again. Open the address that it printed, or paste it here. Until then the forms are locked.
      Nothing you typed is lost.
      <input aria-label="The studio's new address" onInput={(event) => takeToken(event.currentTarget.value)} />
    </p>
  );
}
