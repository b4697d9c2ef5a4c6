import { useState } from "react";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { useEditing } from "./editing";
import { COLUMNS, type Edge, layOut, lineOf, type Node } from "./graph";
import { membersOf } from "./shapes";
import { startsWith } from "./tree";

type Span = [number, number];

const ROW = 52;
/** Where each column starts and ends, in hundredths of the width. */
const ARGUED: Span[] = [
  [0, 16],
  [21, 42],
  [47, 73],
  [81, 100],
];
const PLAIN: Span[] = [
  [0, 22],
  [28, 66],
  [66, 66],
  [72, 100],
];

const across = ([start, end]: Span) => ({ left: `${start}%`, width: `${end - start}%` });
const middle = (node: Node) => (node.row + 0.5) * ROW;

function curve({ from, to }: Edge, span: (column: number) => Span) {
  const [start, end] = [span(from.column)[1], span(to.column)[0]];
  const bend = (start + end) / 2;
  return `M${start},${middle(from)}C${bend},${middle(from)} ${bend},${middle(to)} ${end},${middle(to)}`;
}

export function ProofGraph() {
  const t = useWords("editor");
  const { data, lang, problems, hiddenSide, show } = useEditing();
  const [pointed, setPointed] = useState<string>();
  const { nodes, edges, rows } = layOut(data);
  const lit = pointed ? lineOf(edges, pointed) : undefined;
  const sides = membersOf(data, "parties");
  const argued = membersOf(data, "arguments").length > 0;
  const span = (column: number) => (argued ? ARGUED : PLAIN)[column] as Span;
  const mine = sides.find(({ id }) => id !== hiddenSide)?.id;
  const height = rows * ROW;
  return (
    <div className="stack">
      <div className="row wide small">
        {sides.map(({ id, title }) => (
          <span key={id} className="graph-key" data-mine={id === mine} lang={lang}>
            {title}
          </span>
        ))}
        <span className="muted">{argued ? t.graphLead : t.plainLead}</span>
      </div>
      <div className="table-frame">
        <div className="graph" style={{ height }}>
          <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" aria-hidden="true">
            {edges.map((edge, at) => (
              <path
                key={at}
                d={curve(edge, span)}
                data-opposes={edge.opposes}
                data-lit={lit?.has(edge.from.key) && lit.has(edge.to.key)}
              />
            ))}
          </svg>
          {COLUMNS.map(
            (name, column) =>
              (argued || name !== "arguments") && (
                <section key={name} aria-label={t.columns[name]}>
                  <h2 className="eyebrow" style={across(span(column))}>
                    {t.columns[name]}
                  </h2>
                  {nodes
                    .filter((node) => node.column === column)
                    .toSorted((a, b) => a.row - b.row)
                    .map((node) => (
                      <button
                        key={node.key}
                        type="button"
                        title={node.title}
                        style={{ ...across(span(column)), top: node.row * ROW + 3, height: ROW - 6 }}
                        data-mine={node.side === undefined ? undefined : node.side === mine}
                        data-lit={lit?.has(node.key)}
                        data-faulty={problems.some((problem) => startsWith(problem.path, node.path))}
                        onPointerEnter={() => setPointed(node.key)}
                        onPointerLeave={() => setPointed(undefined)}
                        onFocus={() => setPointed(node.key)}
                        onBlur={() => setPointed(undefined)}
                        onClick={() => show(node.path)}
                      >
                        <span lang={lang}>{node.title || node.id}</span>
                        {name === "arguments" && <Badge>{String(node.entry.weight ?? "?")}</Badge>}
                        {node.entry.admitted === true && <Badge>{t.admitted}</Badge>}
                      </button>
                    ))}
                </section>
              ),
          )}
        </div>
      </div>
    </div>
  );
}
