import { queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { api, body, queryClient } from "../api/client";
import { healthQuery } from "../api/queries";
import type { Schema } from "../api/types";

export type Settings = Schema<"SettingsShown">;
export type Seat = Settings["seats"][number]["seat"];

export const settingsQuery = queryOptions({
  queryKey: ["settings"],
  queryFn: () => body(api.GET("/api/settings")),
  staleTime: 10_000,
});

/** Whether a model plays this seat or, with none named, any seat. */
export function useModelIn(seat?: Seat) {
  const seats = useQuery(settingsQuery).data?.seats ?? [];
  return seats.some((each) => each.in_use !== null && (!seat || each.seat === seat));
}

export function useSave() {
  return useMutation({
    mutationFn: (change: Schema<"SettingsChange">) => body(api.PATCH("/api/settings", { body: change })),
    // A finished request would otherwise keep the key that it carried.
    gcTime: 0,
    onSuccess(saved) {
      queryClient.setQueryData(settingsQuery.queryKey, saved);
      void queryClient.invalidateQueries(healthQuery);
    },
  });
}
