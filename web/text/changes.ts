// The changes that turn one text into another. Only what differs is replaced, so that the cursor stays where it is.
interface Change {
  from: number;
  to: number;
  insert: string;
}

export function changesBetween(old: string, now: string, offset = 0): Change[] {
  const most = Math.min(old.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === now[start]) start += 1;
  while (end < most - start && old.at(-1 - end) === now.at(-1 - end)) end += 1;
  const [was, insert, from] = [old.slice(start, old.length - end), now.slice(start, now.length - end), offset + start];
  const shared = sharedLine(was, insert);
  if (!shared) return [{ from, to: from + was.length, insert }];
  const [inOld, inNew] = [was.indexOf(shared), insert.indexOf(shared)];
  return [
    ...changesBetween(was.slice(0, inOld), insert.slice(0, inNew), from),
    ...changesBetween(was.slice(inOld), insert.slice(inNew), from + inOld),
  ];
}

/** A whole line near the middle that both have, with the line ends around it. */
function sharedLine(old: string, now: string): string | undefined {
  const lines = new Set(now.split("\n").slice(1, -1));
  const shared = old
    .split("\n")
    .slice(1, -1)
    .filter((line) => line && lines.has(line));
  return shared.length ? `\n${shared[shared.length >> 1]}\n` : undefined;
}
