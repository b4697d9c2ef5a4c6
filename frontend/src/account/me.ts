import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, body, ME, queryClient } from "../api/client";
import type { Schema } from "../api/types";
import { forgetAllBut, store, stored } from "../preferences/stored";

export type Me = Schema<"Me">;

/** The one user of a server with no accounts becomes its first account under this id, and keeps what they typed. */
export const ONLY_USER = "local";

export const meQuery = queryOptions({
  queryKey: ME,
  async queryFn() {
    const me = await body(api.GET("/api/me"));
    if (!me.accounts) store("account", ONLY_USER);
    return me;
  },
  staleTime: Infinity,
});

export const useMe = () => useQuery(meQuery).data;

/** Whether this person runs the server, alone or as an administrator. */
export function useIsAdmin() {
  const me = useMe();
  return !me?.accounts || !!me.account?.admin;
}

/** Stored by account, so it can outlast a sign-in. */
export const LEAVE_TO_SEND = "send-citations";

/** On a shared computer, one person's drafts and pages must not be shown to the next. */
export function become(me: Me) {
  const id = me.account?.id ?? null;
  if (id === null || id !== stored<string | null>("account", null)) forgetAllBut(["theme", "language", LEAVE_TO_SEND]);
  store("account", id);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ME[0] });
  queryClient.setQueryData(ME, me);
}

/** Reads a list again after a change. A first read that is still under way may have missed it, so that is dropped. */
export async function reread(queryKey: string[]) {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.refetchQueries({ queryKey });
}
