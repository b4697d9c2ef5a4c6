import type { components } from "./schema.gen";

/** openapi-fetch widens tuples to arrays in what it returns. */
type Widened<T> = T extends readonly (infer Item)[]
  ? Widened<Item>[]
  : T extends object
    ? { [Key in keyof T]: Widened<T[Key]> }
    : T;

export type Schema<Name extends keyof components["schemas"]> = Widened<components["schemas"][Name]>;

export type Branch = Schema<"BranchState">;
/** What a review needs of a branch. A guest is not given its id, and cannot play on from it. */
export type Reviewed = Pick<Branch, "turns" | "stages" | "language" | "side" | "informed" | "corrected" | "won"> &
  Partial<Pick<Branch, "id" | "company">>;
export type BranchSummary = Schema<"BranchSummary">;
export type Turn = Schema<"TurnLine">;
export type Chip = Schema<"Chip">;
export type Desk = Schema<"Desk">;
export type Verdict = Schema<"Verdict">;
export type Language = Branch["language"];
