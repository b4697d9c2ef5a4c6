import { membersOf, type Named, named } from "./shapes";
import { type Entry, entriesAt, namesIn } from "./tree";

export const COLUMNS = ["claims", "elements", "arguments", "evidence"] as const;

export type Node = Named & { key: string; column: number; row: number; side: unknown };
export type Edge = { from: Node; to: Node; opposes: boolean };

const mean = (rows: number[]) => rows.reduce((sum, row) => sum + row, 0) / rows.length;

/** Gives each node the row that it wants, or the first free one below. Those that want none come last. */
function spread(nodes: Node[], wants: (node: Node) => number[]) {
  const wished = nodes.map((node) => ({ node, row: wants(node).length > 0 ? mean(wants(node)) : Infinity }));
  let free = 0;
  for (const { node, row } of wished.toSorted((a, b) => Number(a.row > b.row) - Number(a.row < b.row))) {
    node.row = Math.max(free, Number.isFinite(row) ? row : 0);
    free = node.row + 1;
  }
}

/** The proof graph in four columns. A reference to something that is not there draws no edge. */
export function layOut(data: Entry): { nodes: Node[]; edges: Edge[]; rows: number } {
  const unscripted = named(data, "witnesses").filter(({ entry }) => entriesAt(entry, "testimony").length === 0);
  const [claims = [], elements = [], points = [], held = []] = COLUMNS.map((pool, column) =>
    [...membersOf(data, pool), ...(pool === "evidence" ? unscripted : [])].map((each): Node => {
      const { party, by, burden, helps } = each.entry;
      return { ...each, key: each.path.join("."), column, row: 0, side: party || by || burden || helps || undefined };
    }),
  );
  const among = (nodes: Node[], { entry }: Node, field: string) =>
    nodes.filter(({ id }) => namesIn(entry, field).includes(id));
  for (const claim of claims) for (const element of among(elements, claim, "elements")) element.side ??= claim.side;
  // With no argument between them, evidence hangs on the elements that it is said to be about.
  const about = points.length > 0 ? [] : held;
  const edges: Edge[] = [
    ...about.flatMap((to) => among(elements, to, "about").map((from) => ({ from, to, opposes: false }))),
    ...claims.flatMap((from) => among(elements, from, "elements").map((to) => ({ from, to, opposes: false }))),
    ...points.flatMap((to) =>
      among(elements, to, "element").map((from) => ({ from, to, opposes: from.side !== to.side })),
    ),
    ...points.flatMap((from) => among(held, from, "evidence").map((to) => ({ from, to, opposes: false }))),
  ];
  const after = (node: Node) => edges.filter(({ from }) => from === node).map(({ to }) => to);
  const before = (node: Node) => edges.filter(({ to }) => to === node).map(({ from }) => from);

  let row = 0;
  for (const element of new Set([...claims.flatMap(after), ...elements])) {
    const own = after(element)
      .filter((node) => points.includes(node))
      .toSorted((a, b) => Number(a.side !== element.side) - Number(b.side !== element.side));
    element.row = row + Math.max(own.length - 1, 0) / 2;
    for (const point of own) point.row = row++;
    row += own.length > 0 ? 0.4 : 1.4;
  }
  for (const point of points.filter((each) => before(each).length === 0)) point.row = row++;
  const evidence = held.filter(
    (node) => (node.path.length === 2 && node.path[0] !== "questions") || before(node).length > 0,
  );
  spread(claims, (node) => after(node).map((each) => each.row));
  spread(evidence, (node) =>
    before(node)
      .slice(0, 1)
      .map((each) => each.row),
  );

  const nodes = [...claims, ...elements, ...points, ...evidence];
  return { nodes, edges, rows: Math.max(0, ...nodes.map((node) => node.row + 1)) };
}

/** The keys of a node, of all that it rests on and of all that rests on it. */
export function lineOf(edges: Edge[], key: string): Set<string> {
  const walk = (at: string, near: "from" | "to", far: "from" | "to"): string[] => [
    at,
    ...edges.filter((edge) => edge[near].key === at).flatMap((edge) => walk(edge[far].key, near, far)),
  ];
  return new Set([...walk(key, "from", "to"), ...walk(key, "to", "from")]);
}
