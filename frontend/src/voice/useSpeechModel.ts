import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { api, body, queryClient } from "../api/client";
import { modelsQuery } from "../local-models/queries";

/** Has the server fetch and load the speech model when voice is turned on. */
export function useSpeechModel(on: boolean) {
  const { data } = useQuery({ ...modelsQuery, enabled: on });
  const { mutate, error } = useMutation({
    mutationFn: () => body(api.POST("/api/models/speech")),
    async onSuccess(now) {
      await queryClient.cancelQueries(modelsQuery);
      queryClient.setQueryData(modelsQuery.queryKey, now);
    },
  });
  useEffect(() => {
    if (on) mutate();
  }, [on, mutate]);
  return { status: data?.speech, ready: data?.speech.state === "ready", error, retry: () => mutate() };
}
