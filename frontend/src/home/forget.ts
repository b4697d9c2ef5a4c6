import { queryClient } from "../api/client";
import { forgetDraft } from "../composer/useDraft";
import { store } from "../preferences/stored";

/** Drops what this browser keeps of branches that have been erased. */
export function forgetBranches(branches: { id: string }[]) {
  for (const { id } of branches) {
    forgetDraft(id);
    store(`question.${id}`, null);
    queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey.includes(id) });
  }
}
