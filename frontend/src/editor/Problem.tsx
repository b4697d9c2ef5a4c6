import type { Schema } from "../api/types";
import { Reason } from "../reasons/Reason";
import { useWords } from "./words";

/** A problem's message, parted from the path that heads it. */
export function parted({ path, message }: Schema<"Located">) {
  const [, place = "", said = message] = (path.length > 0 && /^(.*?): ([A-Z`].*)$/s.exec(message)) || [];
  return { place, said };
}

/** A problem without its path, since it is shown at its place. */
export function Problem({ problem }: { problem: Schema<"Located"> }) {
  const t = useWords();
  const { said } = parted(problem);
  const gone = /^There is no (?:evidence|element|claim|argument|authority|judge|party) `(.+?)`/.exec(said)?.[1];
  return <span>{gone ? t.gone(gone) : <Reason reason={said} />} </span>;
}
