import { render } from "preact";
import { Preview } from "./kit/Preview";
import { startRouting } from "./studio/route";
import { Studio } from "./studio/Studio";
import "./styles/all.css";

const isStudio = document.body.dataset.mode === "studio";
if (isStudio) startRouting();
render(isStudio ? <Studio /> : <Preview />, document.body);
