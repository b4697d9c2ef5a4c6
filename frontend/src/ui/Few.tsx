import type { ReactNode } from "react";
import { useWords } from "../preferences/words";

type Props<T> = { of: T[]; shown: number; children: (some: T[]) => ReactNode };

/** The first few of a list, with the rest folded away. A single one left over takes no more room than the fold. */
export function Few<T>({ of, shown, children }: Props<T>) {
  const t = useWords("common");
  if (of.length <= shown + 1) return children(of);
  return (
    <>
      {children(of.slice(0, shown))}
      <details className="more">
        <summary>{t.more({ count: of.length - shown })}</summary>
        <div>{children(of.slice(shown))}</div>
      </details>
    </>
  );
}
