export type Spanned = { span: number[] };
export type Piece<Mark> = { text: string; mark?: Mark };

/** Cuts a text at its marks. Spans count Unicode code points. A mark inside another is left out, never doubled. */
export function cut<Mark extends Spanned>(text: string, marks: Mark[]): Piece<Mark>[] {
  const points = Array.from(text);
  const pieces: Piece<Mark>[] = [];
  let done = 0;
  const take = (to: number, mark?: Mark) => {
    const piece = points.slice(done, to).join("");
    if (piece) pieces.push(mark ? { text: piece, mark } : { text: piece });
    done = Math.max(done, to);
  };
  for (const mark of marks.toSorted((a, b) => (a.span[0] ?? 0) - (b.span[0] ?? 0))) {
    const [start = 0, end = 0] = mark.span;
    take(start);
    take(end, mark);
  }
  take(points.length);
  return pieces;
}

/** The pieces, grouped by paragraph. */
export function paragraphs<Mark>(pieces: Piece<Mark>[]): Piece<Mark>[][] {
  const groups: Piece<Mark>[][] = [[]];
  for (const piece of pieces) {
    (piece.mark ? [piece.text] : piece.text.split(/\n\s*\n/)).forEach((text, at) => {
      if (at > 0) groups.push([]);
      if (text) groups.at(-1)?.push({ ...piece, text });
    });
  }
  return groups.filter((group) => group.length > 0);
}
