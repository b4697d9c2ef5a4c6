import { queryOptions } from "@tanstack/react-query";
import { api, body, byId, queryClient } from "../api/client";
import { casesQuery } from "../api/queries";
import type { Schema } from "../api/types";

export type OwnCase = Schema<"OwnCase">;
export type CaseFile = OwnCase["files"][number];
export type Visibility = NonNullable<CaseFile["visibility"]>;

export const ownCasesQuery = queryOptions({
  queryKey: ["own", "list"],
  queryFn: () => body(api.GET("/api/own-cases")),
});

export const ownCaseQuery = (id: string) =>
  queryOptions({ queryKey: ["own", id], queryFn: () => body(api.GET("/api/own-cases/{id}", byId(id))) });

export const templatesQuery = queryOptions({
  queryKey: ["templates"],
  queryFn: () => body(api.GET("/api/templates")),
  staleTime: Number.POSITIVE_INFINITY,
});

export const byFile = (id: string, file: string) => ({ params: { path: { id, file } } });

export const refreshOwn = () =>
  Promise.all([queryClient.invalidateQueries({ queryKey: ["own"] }), queryClient.invalidateQueries(casesQuery)]);
