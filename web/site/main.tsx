// The studio as a static site: the same page, with printkit in a worker.
import { render } from "preact";
import { host } from "../host";
import { startRouting } from "../studio/route";
import { Studio } from "../studio/Studio";
import { Problem } from "../ui/Words";
import { startEngine } from "./engine";
import { siteHost } from "./host";
import "../styles/all.css";
import "./site.css";

if (isSecureContext) {
  Object.assign(host, siteHost);
  startEngine();
  startRouting();
  render(<Studio />, document.body);
} else {
  const text = "A browser keeps printkit's files only for an address that starts with `https://`. Open it that way.";
  render(<Problem text={text} />, document.body);
}
