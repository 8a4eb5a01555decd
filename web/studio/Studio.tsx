import { Editor } from "./Editor";
import { Home } from "./Home";
import { route } from "./route";

export function Studio() {
  const target = route.value;
  return target ? <Editor key={JSON.stringify(target)} target={target} /> : <Home />;
}
