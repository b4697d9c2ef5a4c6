import { queryOptions, useMutation } from "@tanstack/react-query";
import { api, body, byId, queryClient } from "../api/client";
import type { Schema } from "../api/types";

export type Class = Schema<"Class">;
export type Assignment = Schema<"Assignment">;
export type Result = Schema<"Result">;

/** Others change these, so an open page asks again. */
const LIVE = { refetchInterval: 15_000, refetchOnWindowFocus: true };

const query = <T>(key: string[], queryFn: () => Promise<T>) =>
  queryOptions({ queryKey: ["classes", ...key], queryFn, ...LIVE });

export const classesQuery = query(["list"], () => body(api.GET("/api/classes")));

export const workQuery = query(["work"], () => body(api.GET("/api/assignments")));

export const classQuery = (id: string) => query([id], () => body(api.GET("/api/classes/{id}", byId(id))));

export const studentsQuery = (id: string) =>
  query([id, "students"], () => body(api.GET("/api/classes/{id}/students", byId(id))));

export const markedQuery = (id: string) =>
  query([id, "marked"], () => body(api.GET("/api/classes/{id}/results", byId(id))));

export const assignmentQuery = (id: string) => query([id], () => body(api.GET("/api/assignments/{id}", byId(id))));

export const resultsQuery = (id: string) =>
  query([id, "results"], () => body(api.GET("/api/assignments/{id}/results", byId(id))));

export const missedQuery = (id: string) =>
  query([id, "missed"], () => body(api.GET("/api/assignments/{id}/missed", byId(id))));

export const commentsQuery = (branch: string, epoch: number) =>
  query([branch, "comments", `${epoch}`], () => body(api.GET("/api/branches/{id}/comments", byId(branch))));

export const joiningQuery = (code: string) =>
  queryOptions({
    queryKey: ["joining", code],
    queryFn: () => body(api.GET("/api/joining/{code}", { params: { path: { code } } })),
  });

/** A request that changes a class. All that is shown of classes is read again, and `then` does not wait for that. */
export function useChange<Order = void, Reply = unknown>(
  send: (order: Order) => Promise<Reply>,
  then?: (reply: Reply) => unknown,
) {
  return useMutation({
    mutationFn: send,
    async onSuccess(reply) {
      await then?.(reply);
      await queryClient.cancelQueries({ queryKey: ["classes"] });
      await queryClient.invalidateQueries({ queryKey: ["classes"] });
    },
  });
}
