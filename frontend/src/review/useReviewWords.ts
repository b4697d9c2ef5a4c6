import { use } from "react";
import { CheckedAgainst } from "../citations/SourceText";
import { useWords } from "../preferences/words";

/** A guest is not the advocate, so what says "you" is worded otherwise for them. */
export function useReviewWords() {
  const [own, guests] = [useWords("review"), useWords("review-guest")];
  return use(CheckedAgainst).guest ? { ...own, ...guests } : own;
}
