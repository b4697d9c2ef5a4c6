import { useEffect, useEffectEvent, useState } from "react";
import { api, body, hasStatus, queryClient } from "./client";

const TRY_EVERY = 2000;

/** Whether the server has answered since it could not be reached. When it does, what failed to load is read again. */
export function useReconnected(error: Error | null) {
  const [outlived, setOutlived] = useState<Error | null>(null);
  const lost = hasStatus(error, 0) && outlived !== error;
  const probe = useEffectEvent(async () => {
    const failure = await body(api.GET("/health")).catch((reason) => reason);
    if (hasStatus(failure, 0)) return;
    setOutlived(error);
    void queryClient.refetchQueries({ type: "active", predicate: ({ state }) => hasStatus(state.error, 0) });
  });
  useEffect(() => {
    if (!lost) return;
    const timer = setInterval(probe, TRY_EVERY);
    return () => clearInterval(timer);
  }, [lost]);
  return error !== null && outlived === error;
}
