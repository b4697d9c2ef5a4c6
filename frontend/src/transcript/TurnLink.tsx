import { createContext, use } from "react";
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

export function TurnLinks({ turns }: { turns: number[] }) {
  return (
    <span className="turn-links">
      {turns.map((index) => (
        <TurnLink key={index} index={index} />
      ))}
    </span>
  );
}

/** A text in which each "#12" leads to that turn. */
export function Referring({ text, turns }: { text: string; turns: number }) {
  return references(text, turns).map((part, at) =>
    typeof part === "number" ? <TurnLink key={at} index={part} /> : part,
  );
}
