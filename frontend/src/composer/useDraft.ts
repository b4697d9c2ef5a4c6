import { useEffect } from "react";
import { queryClient } from "../api/client";
import { branchQuery } from "../api/queries";
import type { Branch } from "../api/types";
import { store, stored, storeForTab, useStored } from "../preferences/stored";
import { NO_EDITS } from "./chips";
import { type Draft, unsent } from "./unsent";

const BLANK: Draft = { text: "", edits: NO_EDITS };

const key = (branch: string) => `draft.${branch}`;

const turnsOf = (branch: string) => queryClient.getQueryData(branchQuery(branch).queryKey)?.turns ?? [];

function keep(branch: string, draft: Draft | null, after: number) {
  storeForTab(key(branch), draft && { ...draft, after });
}

export function useDraft({ id, turns }: Branch) {
  const [kept] = useStored(key(id), BLANK);
  const draft = unsent(kept, turns);
  useEffect(() => {
    if (draft !== kept) keep(id, draft.text ? draft : null, turns.length);
  });
  return [draft, (next: Draft | null) => keep(id, next, turns.length)] as const;
}

export const currentDraft = (branch: string) => unsent(stored(key(branch), BLANK), turnsOf(branch));

export const changeDraft = (branch: string, change: (draft: Draft) => Draft | null) =>
  keep(branch, change(currentDraft(branch)), turnsOf(branch).length);

export const forgetDraft = (branch: string) => store(key(branch), null);

/** Puts earlier words back in the box, unless that would overwrite unsent ones. */
export function offerText(branch: string, text: string) {
  if (!currentDraft(branch).text.trim()) keep(branch, { ...BLANK, text }, turnsOf(branch).length);
}
