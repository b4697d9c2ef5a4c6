/** Carries citation spans through Markdown: each is fenced by private-use characters, which survive parsing. */

const FIRST = 0xf0000;
const CLOSE = "\u{ffffd}";
const FENCE = /([\u{f0000}-\u{ffffd}])/u;
const FENCES = new RegExp(FENCE, "gu");
const TOP_HEADING = 3;

export type Node = {
  type: string;
  tagName?: string;
  value?: string;
  properties?: Record<string, unknown>;
  children?: Node[];
};

/** Spans count code points. One that overlaps an earlier one is left out. */
export function fenced(text: string, marks: { span: number[] }[]) {
  const points = Array.from(text.replace(FENCES, "\ufffd"));
  let done = 0;
  marks.forEach(({ span: [from = 0, to = 0] }, index) => {
    let [start, end] = [from, Math.min(to, points.length)];
    while (start < end && /[*_\s]/.test(points[start] ?? "")) start += 1;
    while (start < end && /[*_\s\\]/.test(points[end - 1] ?? "")) end -= 1;
    if (start < done || start >= end) return;
    if (points[start - 1] === "\\") start -= 1;
    points[start] = String.fromCodePoint(FIRST + index) + points[start];
    points[end - 1] += CLOSE;
    done = end;
  });
  return points.join("");
}

/** Turns what is fenced into `mark` elements. Where emphasis cuts a citation up, the last piece is the `whole`. */
export function markCitations() {
  return (tree: Node) => {
    let open: number | null = null;
    let last: Node | undefined;
    const visit = (node: Node): Node[] => {
      if (node.type !== "text") return [{ ...node, children: node.children?.flatMap(visit) }];
      return (node.value ?? "").split(FENCE).flatMap((value): Node[] => {
        if (!FENCE.test(value)) {
          if (open === null || !value.trim()) return value ? [{ type: "text", value }] : [];
          last = { type: "element", tagName: "mark", properties: { index: open }, children: [{ type: "text", value }] };
          return [last];
        }
        if (value === CLOSE && last?.properties) last.properties.whole = true;
        open = value === CLOSE ? null : (value.codePointAt(0) ?? FIRST) - FIRST;
        return [];
      });
    };
    tree.children = tree.children?.flatMap(visit);
  };
}

/** Puts headings under the page's own, without skipping a level. */
export function nestHeadings() {
  return (tree: Node) => {
    const above: string[] = [];
    for (const node of tree.children ?? []) {
      if (!node.tagName || !/^h\d$/.test(node.tagName)) continue;
      while ((above.at(-1) ?? "") >= node.tagName) above.pop();
      above.push(node.tagName);
      node.tagName = `h${Math.min(6, TOP_HEADING + above.length - 1)}`;
    }
  };
}
