import { queryOptions, useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, body, byId, queryClient } from "../api/client";
import type { Schema } from "../api/types";

export type Consultation = Schema<"ConsultationView">;
export type Exchange = Schema<"ExchangeView">;
export type Question = { text: string; mode: Exchange["mode"]; date: string | null };
export type Doing = "thinking" | "researching" | "checking" | "waiting";

const POLL = 4000;
const key = (id: string) => ["consultation", id];

export const pathOf = (id: string) => `/consultations/${id}`;
export const refreshList = () => queryClient.invalidateQueries({ queryKey: ["consultations"] });
export const refresh = (id: string) => queryClient.invalidateQueries({ queryKey: key(id) }, { cancelRefetch: false });

/** A command's reply can arrive after a read of what followed it. */
function newest(arrived: Consultation) {
  const held = queryClient.getQueryData<Consultation>(key(arrived.id));
  return held && held.version > arrived.version ? held : arrived;
}

export const consultationQuery = (id: string) =>
  queryOptions({
    queryKey: key(id),
    queryFn: async (): Promise<Consultation> => newest(await body(api.GET("/api/consultations/{id}", byId(id)))),
    refetchInterval: ({ state }) => state.data?.status === "working" && POLL,
    refetchOnWindowFocus: true,
  });

export function remember(consultation: Consultation) {
  queryClient.setQueryData(key(consultation.id), newest(consultation));
  void refreshList();
}

export function useCommand<Order = void>(send: (order: Order) => Promise<Consultation>) {
  return useMutation({ mutationFn: send, onSuccess: remember });
}

/** Follows the work on a question. A browser allows few streams, so one is open only while there is work. */
export function useDoing({ id, status }: Consultation) {
  const [doing, setDoing] = useState<Doing | null>(null);
  useEffect(() => {
    if (status !== "working") return;
    const stream = new EventSource(`/api/consultations/${id}/events`);
    let announced = 0;
    let reading = false;
    const behind = () => (queryClient.getQueryData<Consultation>(key(id))?.version ?? announced) < announced;
    stream.addEventListener("gone", () => void refresh(id));
    stream.addEventListener("state", async (event) => {
      const now = JSON.parse(event.data);
      setDoing(now.doing);
      announced = now.version;
      if (reading) return;
      reading = true;
      while (behind() && stream.readyState === EventSource.OPEN) {
        await refresh(id);
        await new Promise((resolve) => setTimeout(resolve, 200));
      }
      reading = false;
    });
    return () => {
      stream.close();
      setDoing(null);
      void refreshList();
    };
  }, [id, status]);
  return doing;
}
