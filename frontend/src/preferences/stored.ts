import { useCallback, useSyncExternalStore } from "react";

// Values are also held in memory, so the app works where storage is full or forbidden.
const held = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function load(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(`moot.${key}`) ?? "null");
  } catch {
    return null;
  }
}

export function stored<T>(key: string, initial: T): T {
  if (!held.has(key)) held.set(key, load(key));
  return (held.get(key) as T | null) ?? initial;
}

/** Null forgets the value. */
export function store(key: string, value: unknown) {
  held.set(key, value);
  for (const listener of listeners) listener();
  try {
    if (value === null) localStorage.removeItem(`moot.${key}`);
    else localStorage.setItem(`moot.${key}`, JSON.stringify(value));
  } catch {
    // The value lasts until the page is closed.
  }
}

export function forgetAllBut(kept: string[]) {
  let keys = [...held.keys()];
  try {
    keys = [...keys, ...Object.keys(localStorage).flatMap((key) => /^moot\.(.*)/s.exec(key)?.[1] ?? [])];
  } catch {
    // Nothing was stored.
  }
  for (const key of keys) if (!kept.includes(key)) store(key, null);
}

/** State that survives a reload and is shared by every component that names it. `initial` must be stable. */
export function useStored<T>(key: string, initial: T) {
  const value = useSyncExternalStore(subscribe, () => stored(key, initial));
  return [value, useCallback((next: T | null) => store(key, next), [key])] as const;
}
