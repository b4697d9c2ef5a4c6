import { createContext, use, useState } from "react";
import { useWords } from "../preferences/words";
import { references } from "./record";

/** How the page shows a turn, given its index. */
export const ShowTurn = createContext<(index: number) => void>(() => {});

export function TurnLink({ index }: { index: number }) {
  const show = use(ShowTurn);
  const common = useWords("common");
  return (
    <button
      type="button"
      className="link turn-link"
      title={common.turn({ number: index + 1 })}
      onClick={() => show(index)}
    >
      #{index + 1}
    </button>
  );
}

const LINKS_SHOWN = 4;

/** Of a long run, only the first few until the rest are asked for. */
export function TurnLinks({ turns }: { turns: number[] }) {
  const common = useWords("common");
  const [all, setAll] = useState(false);
  const long = turns.length > LINKS_SHOWN + 1;
  return (
    <span className="turn-links">
      {(long && !all ? turns.slice(0, LINKS_SHOWN) : turns).map((index) => (
        <TurnLink key={index} index={index} />
      ))}
      {long && (
        <button type="button" className="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? common.fewer : common.more({ count: turns.length - LINKS_SHOWN })}
        </button>
      )}
    </span>
  );
}

/** A text in which each "#12" leads to that turn. */
export function Referring({ text, turns }: { text: string; turns: number }) {
  return references(text, turns).map((part, at) =>
    typeof part === "number" ? <TurnLink key={at} index={part} /> : part,
  );
}
