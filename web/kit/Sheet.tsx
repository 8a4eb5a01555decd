import { useEffect, useRef, useState } from "preact/hooks";
import type { Aid } from "../types";
import { useSource } from "../ui/source";
import type { Kit } from "./kit";

const DPI_STEP = 12;

interface Props {
  kit: Kit;
  aid: Aid;
  index: number;
  /** Screen pixels to a point. */
  scale: number;
}

/** One page of the real PDF, drawn for the screen's own pixels. It is fetched only while near the view. */
export function Sheet({ kit, aid, index, scale }: Props) {
  const page = aid.pages[index] ?? { width: 0, height: 0, back: false };
  const [element, wanted] = [useRef<HTMLDivElement>(null), useRef<string | null>(null)];
  const [near, setNear] = useState(false);
  useEffect(() => {
    const options = { root: element.current?.closest(".table"), rootMargin: "400px" };
    const observer = new IntersectionObserver((seen) => setNear(seen.at(-1)?.isIntersecting ?? false), options);
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  // Small print reads better drawn large and scaled down.
  const dpi = Math.ceil(Math.max(72 * scale * devicePixelRatio, Math.min(108 * scale, 144)) / DPI_STEP) * DPI_STEP;
  const query = { aid: aid.name, page: index + 1, dpi, digest: aid.digest, try: kit.returns.value };
  if (near) wanted.current = kit.link("page", query);
  const source = useSource(wanted.current);
  const size = { width: `${page.width * scale}px`, height: `${page.height * scale}px` };
  return (
    <div ref={element} class="sheet" data-aid={aid.name} data-page={index} style={size}>
      {source && <img src={source} alt={`${aid.title}, page ${index + 1}${page.back ? " (back)" : ""}`} />}
    </div>
  );
}
