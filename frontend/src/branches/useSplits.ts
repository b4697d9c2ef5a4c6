import { useQueries } from "@tanstack/react-query";
import { api, body } from "../api/client";
import type { Branch, BranchSummary } from "../api/types";
import { parseCursor } from "../replay/cursor";
import { splits } from "./tree";

/** Where the other branches part from this one. A rollback of either can move that before the fork. */
export function useSplits(branches: BranchSummary[], { id, cursor }: Branch) {
  const others = branches.filter((other) => other.id !== id);
  const shared = useQueries({
    queries: others.map((other) => ({
      queryKey: ["shared", id, parseCursor(cursor).epoch, other.id, other.updated],
      queryFn: async () =>
        (await body(api.GET("/api/compare", { params: { query: { a: id, b: other.id } } }))).shared_turns,
    })),
  });
  return splits(branches, id, new Map(others.map((other, at) => [other.id, shared[at]?.data])));
}
