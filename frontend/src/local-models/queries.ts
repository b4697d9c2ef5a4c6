import { queryOptions, useMutation } from "@tanstack/react-query";
import { api, body, queryClient } from "../api/client";
import type { Language, Schema } from "../api/types";

export type Reading = Schema<"ReadingStatus">;

export const isMissing = ({ state }: Reading) => state !== "ready" && state !== "off";

export const modelsQuery = queryOptions({
  queryKey: ["models"],
  queryFn: () => body(api.GET("/api/models")),
  staleTime: 10_000,
  // Models that are missing may be fetched from a terminal, or by someone else.
  refetchInterval({ state }) {
    const all = state.data?.reading ?? [];
    return [...all, state.data?.speech].some((each) => each?.state === "fetching")
      ? 2000
      : all.some(isMissing) && 30_000;
  },
});

export const useFetchModels = () =>
  useMutation({
    mutationFn: (language?: Language) => body(api.POST("/api/models/fetch", { body: { language } })),
    onSuccess: (now) => queryClient.setQueryData(modelsQuery.queryKey, now),
  });
