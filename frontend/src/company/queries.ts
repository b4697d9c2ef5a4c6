import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body, byId } from "../api/client";
import { refreshBranch, remember } from "../api/queries";
import type { Branch } from "../api/types";

const HEARTBEAT = 5000;

/** Says that this person is here for as long as the page is in view, and gives the accounts of all who are. */
export function usePresent({ id, company }: Branch) {
  return useQuery({
    queryKey: ["presence", id, company?.people.length],
    queryFn: () => body(api.POST("/api/branches/{id}/presence", byId(id))),
    enabled: !!company,
    refetchInterval: HEARTBEAT,
    refetchOnWindowFocus: true,
    staleTime: HEARTBEAT / 2,
  }).data;
}

export function useHandOver({ id }: Branch) {
  return useMutation({
    mutationFn: ({ account, away }: { account: string; away: boolean }) =>
      body(api.PATCH("/api/branches/{id}/guests/{account}", { params: { path: { id, account } }, body: { away } })),
    onSuccess: remember,
    onError: () => refreshBranch(id),
  });
}
