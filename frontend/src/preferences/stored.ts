import { useCallback, useSyncExternalStore } from "react";

type Area = "localStorage" | "sessionStorage";

const PREFIX = "moot.";
const BLANK = "null";

// Values are also held in memory, so the app works where storage is full or forbidden.
const held = new Map<string, unknown>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function read(area: Area, key: string) {
  try {
    return window[area].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, text: string | null) {
  try {
    if (text === null) window[area].removeItem(PREFIX + key);
    else window[area].setItem(PREFIX + key, text);
  } catch {
    // The value lasts until the page is closed, and an older one must not come back in its place.
    if (text !== null) write(area, key, null);
  }
}

function load(key: string): unknown {
  const shared = read("localStorage", key);
  try {
    return shared === null ? null : JSON.parse(read("sessionStorage", key) ?? shared);
  } catch {
    return null;
  }
}

function hold(key: string, value: unknown) {
  held.set(key, value);
  for (const listener of listeners) listener();
}

export function stored<T>(key: string, initial: T): T {
  if (!held.has(key)) held.set(key, load(key));
  return (held.get(key) as T | null) ?? initial;
}

/** Null forgets the value, in every tab. */
export function store(key: string, value: unknown) {
  hold(key, value);
  write("sessionStorage", key, null);
  write("localStorage", key, value === null ? null : JSON.stringify(value));
}

/** For what the user types. Each tab keeps its own, and a new tab begins with the latest. Null empties this tab's. */
export function storeForTab(key: string, value: unknown) {
  hold(key, value);
  write("sessionStorage", key, JSON.stringify(value));
  write("localStorage", key, JSON.stringify(value));
}

globalThis.addEventListener?.("storage", ({ key: name, newValue }) => {
  if (!name?.startsWith(PREFIX)) return;
  const key = name.slice(PREFIX.length);
  const own = read("sessionStorage", key);
  if (own === null) return;
  if (newValue === null) {
    write("sessionStorage", key, null);
    hold(key, null);
  } else if (newValue === BLANK && own !== BLANK) {
    // Another tab has emptied its own. This one's must still outlast the tab.
    write("localStorage", key, own);
  }
});

export function forgetAllBut(kept: string[]) {
  let keys = [...held.keys()];
  try {
    const names = [...Object.keys(localStorage), ...Object.keys(sessionStorage)];
    keys = [...keys, ...names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length))];
  } catch {
    // Nothing was stored.
  }
  for (const key of keys) if (!kept.includes(key)) store(key, null);
}

/** State that survives a reload and is shared by every component that names it. `initial` must be stable. */
export function useStored<T>(key: string, initial: T, keep = store) {
  const value = useSyncExternalStore(subscribe, () => stored(key, initial));
  return [value, useCallback((next: T | null) => keep(key, next), [key, keep])] as const;
}

export const useTyped = <T>(key: string, initial: T) => useStored(key, initial, storeForTab);
