import "./statements.css";
import type { Schema } from "../api/types";
import { references } from "../transcript/record";
import { Referring, TurnLink } from "../transcript/TurnLink";

/** A passage, or an answer with the question that gives it its meaning. */
export function Said({ question, text, lang }: { question: string | null; text: string; lang: string }) {
  return (
    <span lang={lang}>
      {question && <span className="answered">{question} </span>}
      {text}
    </span>
  );
}

/** Where a passage is from, with the way to the turn in which it came in. */
export function Whence({ quote: { source, turn } }: { quote: Schema<"Quote"> }) {
  const named = turn === null || references(source, turn + 1).includes(turn);
  return (
    <span>
      {turn === null ? source : <Referring text={source} turns={turn + 1} />} {!named && <TurnLink index={turn} />}
    </span>
  );
}
