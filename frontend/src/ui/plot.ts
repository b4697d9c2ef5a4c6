/** Maps one range onto another. A range with no extent maps to the middle. */
export const scale =
  ([from, to]: [number, number], [start, end]: [number, number]) =>
  (value: number) =>
    to === from ? (start + end) / 2 : start + ((value - from) / (to - from)) * (end - start);

/** An SVG path that holds each value until the next. */
export const steps = (points: [number, number][]) =>
  points.map(([x, y], at) => (at ? `H${x.toFixed(1)}V${y.toFixed(1)}` : `M${x.toFixed(1)},${y.toFixed(1)}`)).join("");

/** Runs of equal values, as the value with its first index and the index after its last. */
export function runs<T>(values: T[]): { value: T; from: number; to: number }[] {
  const starts = values.flatMap((value, at) => (at > 0 && value === values[at - 1] ? [] : [{ value, from: at }]));
  return starts.map((run, at) => ({ ...run, to: starts[at + 1]?.from ?? values.length }));
}
