import { useCallback, useEffect, useState } from "react";
import { useSearchParams } from "react-router";
import type { Branch } from "../api/types";
import { useStored } from "../preferences/stored";
import { useNarrator } from "../voice/narrator";
import { parseCursor, readAt, travel } from "./cursor";
import { readingTime, shownAtOnce } from "./pace";

type Played = Pick<Branch, "turns" | "cursor" | "auto"> & Partial<Pick<Branch, "company">>;

export const usePaced = () => useStored("paced", true);

/** How many turns have been let onto the page. Those that arrive in a burst are let on one by one. */
function useReveal({ turns, cursor, auto, company }: Played) {
  const { aloud, speaking } = useNarrator();
  // Nothing is held back while the time to object is running.
  const paced = (usePaced()[0] || aloud) && company?.seconds == null;
  const { epoch } = parseCursor(cursor);
  const [held, setHeld] = useState({ epoch, count: turns.length });
  if (held.epoch !== epoch) setHeld({ epoch, count: turns.length });
  const count = paced ? shownAtOnce(turns, held.count, auto) : turns.length;
  const behind = count < turns.length;
  const wait = readingTime(aloud || turns[count - 1]?.mine ? undefined : turns[count - 1]);

  useEffect(() => {
    if (behind && speaking) return;
    const timer = setTimeout(() => setHeld({ epoch, count: behind ? count + 1 : count }), behind ? wait : 0);
    return () => clearTimeout(timer);
  }, [behind, speaking, count, epoch, wait]);

  return { count, skip: () => setHeld({ epoch, count: turns.length }) };
}

const KEEPS_ITS_KEYS = "input, select, [role=tablist], [role=dialog], [role=menu]";

function wantsKey(target: EventTarget | null) {
  if (target instanceof HTMLTextAreaElement) return target.value !== "";
  return target instanceof Element && target.closest(KEEPS_ITS_KEYS) !== null;
}

export type Playhead = ReturnType<typeof usePlayhead>;

/** The one cursor of the courtroom: how many turns are in view. Away from the live end it lives in the address. */
export function usePlayhead(branch: Played) {
  const total = branch.turns.length;
  const [search, setSearch] = useSearchParams();
  const [playing, setPlaying] = useState(false);
  const reveal = useReveal(branch);
  const asked = readAt(search.get("at"), total);
  const at = asked ?? reveal.count;

  // A transition would draw late, and a quick second key would then start from the old turn.
  const go = useCallback(
    (to: number | null) =>
      setSearch(to === null || to >= total ? {} : { at: String(to) }, { replace: true, flushSync: true }),
    [setSearch, total],
  );
  const seek = (to: number | null) => {
    setPlaying(false);
    reveal.skip();
    go(to);
  };

  if (playing && asked === null) setPlaying(false);
  const wait = readingTime(branch.turns[at - 1]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => go(at + 1), wait);
    return () => clearTimeout(timer);
  }, [playing, at, wait, go]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const to = travel(event.key, at, total);
      const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
      if (to === undefined || modified || event.isComposing || wantsKey(event.target)) return;
      event.preventDefault();
      seek(to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return {
    at,
    total,
    replaying: asked !== null,
    revealing: asked === null && at < total,
    playing,
    seek,
    play: () => setPlaying(true),
    skip: reveal.skip,
  };
}
