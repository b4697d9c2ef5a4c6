import { use } from "react";
import type { Turn } from "../api/types";
import { CheckedAgainst } from "../citations/SourceText";
import { MissingLaw } from "./MissingLaw";

const OF_THE_RECORD = ["exhibit", "testimony", "quotation", "hypothetical"];
const MOST_LOOKED_FOR = 100;

/** Offers to fetch the law when the library has had no source for any authority cited so far. */
export function UnheldInHearing({ turns }: { turns: Turn[] }) {
  const cited = turns.flatMap((turn) => turn.citations).filter(({ kind }) => !OF_THE_RECORD.includes(kind));
  const unheld = cited.length > 0 && cited.every(({ verdict, source }) => verdict === "UNVERIFIED" && !source);
  if (use(CheckedAgainst).guest || !unheld) return null;
  const names = new Set(cited.flatMap(({ normalized }) => normalized ?? []));
  return <MissingLaw citations={[...names].slice(0, MOST_LOOKED_FOR)} />;
}
