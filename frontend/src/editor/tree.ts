/** A case as JSON. While it is being edited it need not be valid. */
export type Entry = Record<string, unknown>;
export type Path = (string | number)[];

export const isEntry = (value: unknown): value is Entry =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, step) => (value as Entry | undefined)?.[step], root);

export const entriesAt = (root: unknown, ...path: Path) => (valueAt(root, path) ?? []) as Entry[];

export const namesIn = (entry: Entry, key: string) => [entry[key] ?? []].flat().map(String);

export function withValue(root: unknown, [step, ...rest]: Path, value: unknown): unknown {
  if (step === undefined) return value;
  const changed = withValue(valueAt(root, [step]), rest, value);
  return Array.isArray(root) ? root.with(Number(step), changed) : { ...(root as Entry), [step]: changed };
}

export const startsWith = (path: Path, start: Path) => start.every((step, at) => String(path[at]) === String(step));

const isBlank = (value: unknown) =>
  value === null || value === undefined || (typeof value === "string" && !value.trim());

/** Without the fields and lines that were left blank. Entries keep their positions, by which problems name them. */
export function tidied(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter((each) => !isBlank(each)).map(tidied);
  if (!isEntry(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (isBlank(each) ? [] : [[key, tidied(each)]])),
  );
}

/** An id that nothing hidden from the editor is likely to have either. */
export const freshId = (stem: string) => `${stem}-${Math.random().toString(36).slice(2, 7)}`;
