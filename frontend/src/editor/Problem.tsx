import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";

/** A problem without its path, since it is shown at its place. */
export function Problem({ problem }: { problem: Schema<"Located"> }) {
  const t = useWords("editor");
  return <span>{problem.missing ? t.gone({ id: problem.missing }) : <Reason reason={problem.said} />} </span>;
}
