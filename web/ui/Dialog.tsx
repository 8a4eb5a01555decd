import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { connection } from "../api";
import { IconButton } from "./Icon";
import { Problem } from "./Words";

interface Props {
  title: string;
  kind?: string;
  /** Without it, the dialog stays until one of its own buttons is pressed. */
  onClose?: () => void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

export function Dialog({ title, kind = "", onClose, footer, children }: Props) {
  const [element, id] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement];
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  const closed = () => (onClose ? onClose() : element.current?.isConnected && element.current.showModal());
  return (
    <dialog ref={element} class={kind} aria-labelledby={id} onClose={closed}>
      <header>
        <h2 id={id}>{title}</h2>
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </header>
      {connection.value !== "up" && (
        <Problem text={`printkit is not answering.${onClose ? " Esc closes this." : ""}`} />
      )}
      <div class="contents">{children}</div>
      {footer && <footer>{footer}</footer>}
    </dialog>
  );
}
