import { queryOptions } from "@tanstack/react-query";
import { later } from "../replay/cursor";
import { api, body, byId, queryClient } from "./client";
import type { Branch } from "./types";

export const healthQuery = queryOptions({ queryKey: ["health"], queryFn: () => body(api.GET("/health")) });

export const casesQuery = queryOptions({ queryKey: ["cases"], queryFn: () => body(api.GET("/api/cases")) });

export const hearingQuery = (id: string) =>
  queryOptions({ queryKey: ["hearings", id], queryFn: () => body(api.GET("/api/hearings/{id}", byId(id))) });

export const refreshHearings = () => queryClient.invalidateQueries({ queryKey: ["hearings"] });

const branchKey = (id: string) => ["branch", id];

/** A command's reply can arrive after a read that shows the court's answer to it, and must not undo that. */
const newest = (arrived: Branch) => later(queryClient.getQueryData<Branch>(branchKey(arrived.id)), arrived);

export const branchQuery = (id: string) =>
  queryOptions({
    queryKey: branchKey(id),
    queryFn: async (): Promise<Branch> => newest(await body(api.GET("/api/branches/{id}", byId(id)))),
  });

export function remember(branch: Branch) {
  queryClient.setQueryData(branchKey(branch.id), newest(branch));
}

export const refreshBranch = (id: string) => queryClient.invalidateQueries({ queryKey: branchKey(id) });

/** Within one epoch the desk after `at` turns changes only if the user corrects a reading. */
export const deskQuery = (id: string, epoch: number, at: number) =>
  queryOptions({
    queryKey: ["desk", id, epoch, at],
    queryFn: () => body(api.GET("/api/branches/{id}/desk", { params: { path: { id }, query: { at } } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
