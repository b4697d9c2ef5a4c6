import { useEffect, useState, useSyncExternalStore } from "react";
import { queryClient } from "../api/client";
import { branchQuery, refreshBranch, refreshHearings } from "../api/queries";
import type { Turn } from "../api/types";

export type Activity = {
  seat: Turn["seat"];
  doing: "preparing" | "thinking" | "researching" | "checking" | "waiting";
  /** How much of it is done, from 0 to 1. */
  share?: number;
};

/** What has been heard of the turn that is to follow `cursor`. It has no text once that is taken back. */
export type Speech = { cursor: string; text: string; seat?: Turn["seat"]; speaker?: string };

const RECONNECT_AFTER = 3000;

function onVisibility(listener: () => void) {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** Runs a task now, or once more after the run under way, however often it is asked for meanwhile. */
function coalesced(task: () => Promise<unknown>) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      await task();
    }
    running = false;
  };
}

/** Keeps a branch up to date. The stream says when it has changed; the branch is always read whole. */
export function useLive(id: string) {
  const [activity, setActivity] = useState<Activity | null>(null);
  const [speech, setSpeech] = useState<Speech | null>(null);
  const [connected, setConnected] = useState(true);
  const [attempt, setAttempt] = useState(0);
  // A browser allows six connections to a host, and each open stream holds one.
  const visible = useSyncExternalStore(onVisibility, () => document.visibilityState === "visible");

  // Each new attempt opens a new stream.
  useEffect(() => {
    if (!visible) return;
    const after = queryClient.getQueryData(branchQuery(id).queryKey)?.cursor ?? "";
    const stream = new EventSource(`/api/branches/${id}/events?after=${after}`);
    const [readBranch, readTree] = [coalesced(() => refreshBranch(id)), coalesced(refreshHearings)];
    let timer: ReturnType<typeof setTimeout>;
    stream.addEventListener("open", () => setConnected(true));
    stream.addEventListener("progress", (event) => setActivity(JSON.parse((event as MessageEvent).data)));
    stream.addEventListener("speech", (event) => setSpeech(JSON.parse(event.data)));
    stream.addEventListener("gone", readBranch);
    stream.addEventListener("state", (event) => {
      setActivity(null);
      void readBranch();
      if (JSON.parse(event.data).waiting_for !== "court") void readTree();
    });
    stream.addEventListener("error", () => {
      // The browser gives up for good on an error reply, so all reconnecting is done here.
      stream.close();
      setConnected(false);
      setSpeech(null);
      void readBranch();
      timer = setTimeout(() => setAttempt((count) => count + 1), RECONNECT_AFTER);
    });
    return () => {
      stream.close();
      setSpeech(null);
      clearTimeout(timer);
    };
  }, [id, visible, attempt]);

  return { activity, speech, connected, reconnect: () => setAttempt((count) => count + 1) };
}
