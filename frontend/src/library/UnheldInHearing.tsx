import { use } from "react";
import type { Turn } from "../api/types";
import { CheckedAgainst } from "../citations/SourceText";
import { MissingLaw } from "./MissingLaw";

const OF_THE_RECORD = ["exhibit", "testimony", "quotation", "hypothetical"];
const MOST_LOOKED_FOR = 100;

const lawIn = (turns: Turn[]) =>
  turns.flatMap((turn) => turn.citations).filter(({ kind }) => !OF_THE_RECORD.includes(kind));

/**
 * Offers to fetch the law when the library has had no source for any authority cited so far.
 * It stands between the record and the composer, so it leaves once the user has spoken past the last citation.
 */
export function UnheldInHearing({ turns }: { turns: Turn[] }) {
  const cited = lawIn(turns);
  const lately = lawIn(
    turns.slice(
      Math.max(
        0,
        turns.findLastIndex((turn) => turn.mine),
      ),
    ),
  );
  const unheld = lately.length > 0 && cited.every(({ verdict, source }) => verdict === "UNVERIFIED" && !source);
  if (use(CheckedAgainst).guest || !unheld) return null;
  const names = new Set(cited.flatMap(({ normalized }) => normalized ?? []));
  return <MissingLaw citations={[...names].slice(0, MOST_LOOKED_FOR)} />;
}
