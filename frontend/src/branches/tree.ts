import type { BranchSummary } from "../api/types";

type Node = Pick<BranchSummary, "id" | "parent" | "keep">;

/** Depth first, each branch under its parent, in the order in which they split off. */
export function flatten<T extends Node>(branches: T[]): { branch: T; depth: number }[] {
  const ids = new Set(branches.map((branch) => branch.id));
  const under = (parent: string | null, depth: number): { branch: T; depth: number }[] =>
    branches
      .filter((branch) => (branch.parent && ids.has(branch.parent) ? branch.parent : null) === parent)
      .toSorted((a, b) => a.keep - b.keep)
      .flatMap((branch) => [{ branch, depth }, ...under(branch.id, depth + 1)]);
  return under(null, 0);
}

/** For a branch and each of its ancestors, how many of the branch's turns came down from it. */
function lineage(branches: Node[], id: string): Map<string, number> {
  const line = new Map<string, number>();
  let shared = Number.POSITIVE_INFINITY;
  let node = branches.find((each) => each.id === id);
  while (node) {
    line.set(node.id, shared);
    shared = Math.min(shared, node.keep);
    const { parent } = node;
    node = branches.find((each) => each.id === parent);
  }
  return line;
}

/** The other branches, by the number of turns after which each parts from this one, and no later than `shared`. */
export function splits<T extends Node>(
  branches: T[],
  id: string,
  shared?: Map<string, number | undefined>,
): Map<number, T[]> {
  const mine = lineage(branches, id);
  const found = new Map<number, T[]>();
  for (const other of branches.filter((branch) => branch.id !== id)) {
    const common = [...lineage(branches, other.id)].find(([ancestor]) => mine.has(ancestor));
    if (!common) continue;
    const at = Math.min(common[1], mine.get(common[0]) ?? 0, shared?.get(other.id) ?? Infinity);
    found.set(at, [...(found.get(at) ?? []), other]);
  }
  return found;
}

export const latest = <T extends Pick<BranchSummary, "updated">>(branches: T[]) =>
  branches.toSorted((a, b) => Date.parse(b.updated) - Date.parse(a.updated))[0];
