import { Timer } from "lucide-react";
import { useEffect } from "react";
import type { Branch } from "../api/types";
import { store, stored, useStored } from "../preferences/stored";

const NEARLY_OUT = 60;

export const minutesAndSeconds = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function Clock({
  seconds,
  label,
  nearlyOut = NEARLY_OUT,
}: {
  seconds: number;
  label: string;
  nearlyOut?: number;
}) {
  const left = Math.max(seconds, 0);
  return (
    <span className={`clock ${left < nearlyOut ? "bad" : "plain"}`} role="timer" aria-label={label} title={label}>
      <Timer />
      {minutesAndSeconds(left)}
    </span>
  );
}

/** Seconds left of a timed drill, or null if there is none. It runs only while `running`, and survives a reload. */
export function useDrillClock({ id, minutes }: Branch, running: boolean): number | null {
  const key = `drill-seconds.${id}`;
  const [used] = useStored(key, 0);
  const left = minutes === null ? null : Math.round(minutes * 60) - used;
  const ticking = running && left !== null && left > 0;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => store(key, stored(key, 0) + 1), 1000);
    return () => clearInterval(timer);
  }, [ticking, key]);
  return left;
}
