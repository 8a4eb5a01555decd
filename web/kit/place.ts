// Keeps the page that is being looked at where it is, while pages above it come, go or change size.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Place {
  aid: string;
  page: number;
  /** How far down that page the view's middle is, as a share of its height. */
  share: number;
  across: number;
  /** Nothing was scrolled yet, so the aid's heading stays at the top, whatever the zoom. */
  atTop: boolean;
}

export function pagesIn(view: HTMLElement | null, aid?: string): HTMLElement[] {
  const all = [...(view?.querySelectorAll<HTMLElement>("[data-aid]") ?? [])];
  return aid ? all.filter((each) => each.dataset.aid === aid) : all;
}

function placeIn(view: HTMLElement): Place | null {
  const middle = view.scrollTop + view.clientHeight / 2;
  const pages = pagesIn(view);
  const atTop = view.scrollTop === 0;
  const page = pages.find((each) => atTop || each.offsetTop + each.offsetHeight > middle) ?? pages.at(-1);
  if (!page?.offsetHeight) return null;
  return {
    aid: page.dataset.aid ?? "",
    page: Number(page.dataset.page),
    share: (middle - page.offsetTop) / page.offsetHeight,
    across: (view.scrollLeft + view.clientWidth / 2 - page.offsetLeft) / page.offsetWidth,
    atTop,
  };
}

function goTo(view: HTMLElement, place: Place): void {
  const own = pagesIn(view, place.aid);
  const page = own[place.page] ?? own.at(-1);
  if (!page) return;
  if (place.atTop) {
    view.scrollTop = page.closest("article")?.offsetTop ?? 0;
    return;
  }
  view.scrollTop = Math.round(page.offsetTop + place.share * page.offsetHeight - view.clientHeight / 2);
  view.scrollLeft = page.offsetLeft + place.across * page.offsetWidth - view.clientWidth / 2;
}

/** `layout` is all that moves the pages. Gives the aid in view, and the scroll handler. */
export function usePlace(view: RefObject<HTMLElement | null>, layout: string) {
  const place = useRef<Place | null>(null);
  const [current, setCurrent] = useState("");
  function remember() {
    const found = view.current && placeIn(view.current);
    if (!found) return;
    place.current = found;
    setCurrent(found.aid);
  }
  useLayoutEffect(() => {
    if (view.current && place.current) goTo(view.current, place.current);
  }, [layout]);
  return { current, remember };
}
