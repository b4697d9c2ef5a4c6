import { store, stored, useStored } from "../preferences/stored";
import { type Edits, NO_EDITS } from "./chips";

type Draft = { text: string; edits: Edits };

const BLANK: Draft = { text: "", edits: NO_EDITS };

const key = (branch: string) => `draft.${branch}`;

export const useDraft = (branch: string) => useStored(key(branch), BLANK);

export const currentDraft = (branch: string) => stored(key(branch), BLANK);

export const forgetDraft = (branch: string) => store(key(branch), null);

/** Puts earlier words back in the box, unless that would overwrite unsent ones. */
export function offerText(branch: string, text: string) {
  if (!currentDraft(branch).text.trim()) store(key(branch), { ...BLANK, text });
}
