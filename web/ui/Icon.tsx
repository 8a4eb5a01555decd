import { signed } from "../api";
import type { Look } from "../types";
import { useSource } from "./source";

/** It takes the colour of the text around it. A name that ends in `.svg` is a file in the studio's folder. */
export function Icon({ name }: { name: string }) {
  const url = useSource(
    /\.svg$/i.test(name) ? signed("/api/picture", { name }) : `/icons/${encodeURIComponent(name)}.svg`,
  );
  return <span class="icon" aria-hidden="true" style={url ? { "--shape": `url("${url}")` } : { opacity: 0 }} />;
}

function Portrait({ name }: { name: string }) {
  const url = useSource(signed("/api/picture", { name }));
  return url ? <img src={url} alt="" /> : null;
}

/** A picture on a disc of its own colour, as on a token. */
export function Medallion({
  look,
  icon = "game:cowled",
}: {
  look?: Look & { portrait?: string | null };
  icon?: string;
}) {
  return (
    <span class="medallion" style={look && { "--tone": look.color }}>
      {look?.portrait ? <Portrait name={look.portrait} /> : <Icon name={look?.icon ?? icon} />}
    </span>
  );
}

interface ButtonProps {
  icon: string;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

/** These take their row away or move it, so the second click of a double click would fall on another row's button. */
const MOVES_ROWS = ["delete-outline", "close", "arrow-up", "arrow-down"];

export function IconButton({ icon, label, onClick, disabled }: ButtonProps) {
  const clicked = ({ detail }: MouseEvent) => (detail > 1 && MOVES_ROWS.includes(icon)) || onClick();
  return (
    <button type="button" class="tool" aria-label={label} title={label} onClick={clicked} disabled={disabled}>
      <Icon name={icon} />
    </button>
  );
}

export function Button({ icon, label, onClick, disabled, kind = "" }: ButtonProps & { kind?: string }) {
  return (
    <button type="button" class={`button ${kind}`} onClick={onClick} disabled={disabled}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
