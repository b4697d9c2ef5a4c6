import { queryOptions, useQuery } from "@tanstack/react-query";
import { api, body, ME, queryClient } from "../api/client";
import type { Schema } from "../api/types";
import { forgetAllBut, store, stored } from "../preferences/stored";

export type Me = Schema<"Me">;

export const meQuery = queryOptions({ queryKey: ME, queryFn: () => body(api.GET("/api/me")), staleTime: Infinity });

export const useMe = () => useQuery(meQuery).data;

/** Whether this person runs the server, alone or as an administrator. */
export function useIsAdmin() {
  const me = useMe();
  return !me?.accounts || !!me.account?.admin;
}

/** On a shared computer, one person's drafts and pages must not be shown to the next. */
export function become(me: Me) {
  const id = me.account?.id ?? null;
  if (id === null || id !== stored<string | null>("account", null)) forgetAllBut(["theme", "language"]);
  store("account", id);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== ME[0] });
  queryClient.setQueryData(ME, me);
}

/** Reads a list again after a change. A first read that is still under way may have missed it, so that is dropped. */
export async function reread(queryKey: string[]) {
  await queryClient.cancelQueries({ queryKey });
  await queryClient.refetchQueries({ queryKey });
}
