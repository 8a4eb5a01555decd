/** One of printkit's messages, with what it puts in `backticks` set apart. All of it stays text. */
export function Words({ text }: { text: string }) {
  return <>{text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? <code key={part}>{part}</code> : part))}</>;
}

export function Problem({ text }: { text: string | null }) {
  return text ? (
    <p class="problem" role="alert">
      <Words text={text} />
    </p>
  ) : null;
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
