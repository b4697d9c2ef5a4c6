import { api, body } from "../api/client";

export const MOST_BRANCHES = 6;

export const queryFor = ([a = "", b = "", ...more]: string[]) => ({ a, b, more });

export const fetchComparison = (ids: string[]) => body(api.GET("/api/compare", { params: { query: queryFor(ids) } }));

export type Comparison = Awaited<ReturnType<typeof fetchComparison>>;
