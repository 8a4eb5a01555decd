import { render } from "preact";
import { Preview } from "./kit/Preview";
import { startRouting } from "./studio/route";
import { Studio } from "./studio/Studio";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/pages.css";
import "./styles/forms.css";
import "./styles/lists.css";
import "./styles/dialogs.css";
import "./styles/home.css";
import "./styles/saving.css";

const isStudio = document.body.dataset.mode === "studio";
if (isStudio) startRouting();
render(isStudio ? <Studio /> : <Preview />, document.body);
