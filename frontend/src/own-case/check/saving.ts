import { queryOptions } from "@tanstack/react-query";
import { api, body, byId, queryClient } from "../../api/client";
import { casesQuery } from "../../api/queries";
import type { Schema } from "../../api/types";
import { store, stored, storeForTab } from "../../preferences/stored";
import type { Draft } from "./edits";

export type Saved = Draft & { standing: Schema<"Standing"> };
/** What the server does not have yet. `sent` says that it may have, if the page closed before the reply came. */
export type Unsaved = { draft: Draft; sent?: boolean };

export const unsavedKey = (id: string) => `draft.${id}`;

export const draftQuery = (id: string) =>
  queryOptions({
    queryKey: ["draft", id],
    queryFn: async () => (await body(api.GET("/api/own-cases/{id}/form", byId(id)))) as Saved | null,
    gcTime: 0,
  });

const unsavedOf = (id: string) => stored<Unsaved | null>(unsavedKey(id), null);
const underWay = new Map<string, Promise<void>>();

export const forgetUnsaved = (id: string) => store(unsavedKey(id), null);

export const keepUnsaved = (id: string, draft: Draft) => storeForTab(unsavedKey(id), { ...unsavedOf(id), draft });

async function send(id: string, overwrite: boolean) {
  for (let unsaved = unsavedOf(id); unsaved; unsaved = unsavedOf(id)) {
    const { draft, sent } = unsaved;
    const latest = (sent || overwrite) && (await body(api.GET("/api/own-cases/{id}/form", byId(id))));
    const revision = latest ? (latest.revision ?? null) : draft.revision;
    storeForTab(unsavedKey(id), { draft: unsavedOf(id)?.draft ?? draft, sent: true });
    try {
      const request = api.PUT("/api/own-cases/{id}/form", { ...byId(id), body: { ...draft, revision } });
      const { standing, ...own } = await body(request);
      const typed = unsavedOf(id)?.draft;
      queryClient.setQueryData(draftQuery(id).queryKey, { ...draft, revision: standing.revision, standing });
      queryClient.setQueryData(["own", id], own);
      storeForTab(
        unsavedKey(id),
        typed && typed !== draft ? { draft: { ...typed, revision: standing.revision } } : null,
      );
    } catch (error) {
      const typed = unsavedOf(id)?.draft;
      if (typed && (error as { status?: number }).status) storeForTab(unsavedKey(id), { draft: typed });
      throw error;
    }
  }
  await queryClient.invalidateQueries(casesQuery);
}

/** Sends what is unsaved, and whatever is typed meanwhile. With `overwrite`, it replaces changes made elsewhere. */
export function save(id: string, overwrite = false): Promise<void> {
  if (!unsavedOf(id)) return Promise.resolve();
  const saving = underWay.get(id) ?? send(id, overwrite).finally(() => underWay.delete(id));
  underWay.set(id, saving);
  return saving;
}

/** For a change that takes a paper out. Nothing that quotes it may stay in the browser. */
export async function settling<T>(id: string, change: () => Promise<T>): Promise<T> {
  await save(id).catch(() => {});
  const result = await change();
  forgetUnsaved(id);
  return result;
}
