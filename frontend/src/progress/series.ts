import type { Schema } from "../api/types";

type Attempt = Pick<Schema<"Attempt">, "at" | "scores">;

/** Each dimension's scores, oldest first. A hearing that gave no chance in a dimension is not a point on its line. */
export function series(attempts: Attempt[]): Map<string, number[]> {
  const found = new Map<string, number[]>();
  for (const { scores } of attempts.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
    for (const { id, score } of scores) found.set(id, [...(found.get(id) ?? []), score]);
  }
  return found;
}
