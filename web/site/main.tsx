// The studio as a static site: the same page, with printkit in a worker.
import { render } from "preact";
import { host } from "../host";
import { startRouting } from "../studio/route";
import { Studio } from "../studio/Studio";
import { Problem } from "../ui/Words";
import { engineState, startEngine } from "./engine";
import { siteHost } from "./host";
import { followLink } from "./links";
import "../styles/all.css";
import "./site.css";

if (isSecureContext) {
  Object.assign(host, siteHost);
  startEngine();
  const { hash } = location;
  startRouting();
  void followLink(hash);
  addEventListener("popstate", () => followLink(location.hash));
  // Once the engine has its files, so that nothing is fetched twice. Some private windows have no service workers.
  engineState.subscribe((state) => {
    if ("ready" in state) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
  });
  render(<Studio />, document.body);
} else {
  const text = "A browser keeps printkit's files only for an address that starts with `https://`. Open it that way.";
  render(<Problem text={text} />, document.body);
}
