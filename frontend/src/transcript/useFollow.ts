import { useLayoutEffect, useRef, useState } from "react";

const NEAR = 80;

/** Keeps a scrolling list at its end as it grows, but only while the reader is there. */
export function useFollow() {
  const scroller = useRef<HTMLElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  const [away, setAway] = useState(false);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      if (following.current) element.scrollTop = element.scrollHeight;
    });
    for (const watched of [element, ...element.children]) observer.observe(watched);
    return () => observer.disconnect();
  }, []);

  const [controls] = useState(() => {
    const follow = (value: boolean) => {
      following.current = value;
      setAway(!value);
    };
    return {
      onScroll() {
        const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = scroller.current ?? {};
        // Growth also puts distance between the reader and the end; only moving up means leaving it.
        if (scrollHeight - scrollTop - clientHeight < NEAR) follow(true);
        else if (scrollTop < lastTop.current) follow(false);
        lastTop.current = scrollTop;
      },
      toEnd() {
        follow(true);
        scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
      },
      toTurn(index: number) {
        const turn = scroller.current?.querySelector<HTMLElement>(`[data-turn="${index}"]`);
        if (!turn) return;
        following.current = false;
        turn.scrollIntoView({ block: turn.offsetHeight > (scroller.current?.clientHeight ?? 0) ? "start" : "center" });
        turn.focus({ preventScroll: true });
        controls.onScroll();
      },
    };
  });

  return { scroller, away, ...controls };
}
