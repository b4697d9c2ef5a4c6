import { useCallback, useState } from "react";

const NARROWEST = 200;

/** An element's width, so that a chart is drawn at its real size and its type stays legible. */
export function useWidth() {
  const [width, setWidth] = useState(600);
  const ref = useCallback((element: HTMLDivElement) => {
    const observer = new ResizeObserver(() => setWidth(Math.max(element.clientWidth, NARROWEST)));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}
