import type { Schema } from "../api/types";
import { Reason } from "../reasons/Reason";
import { useWords } from "./words";

/** A problem's message without the path that heads it, since it is shown at its place. */
export function Problem({ problem: { path, message } }: { problem: Schema<"Located"> }) {
  const t = useWords();
  const said = path.length > 0 ? message.replace(/^\S+: /, "") : message;
  const gone = /^There is no (?:evidence|element|claim|argument|authority|judge) `(.+?)`/.exec(said)?.[1];
  return <span>{gone ? t.gone(gone) : <Reason reason={said} />} </span>;
}
