import { keepPreviousData, queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, body, byId, queryClient } from "../api/client";
import type { Schema } from "../api/types";
import { refreshOwn } from "../own-case/queries";
import { type Entry, type Path, tidied, withValue } from "./tree";

const PAUSE_IN_TYPING = 400;

export type Editable = Schema<"Editable">;

export const editableQuery = (id: string) =>
  queryOptions({
    queryKey: ["editable", id],
    queryFn: () => body(api.GET("/api/own-cases/{id}/case", byId(id))),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });

/** The saved case with the user's edits, checked as they type. */
export function useDraft(id: string, saved: Editable) {
  const [edited, setEdited] = useState<Entry>();
  const [settled, setSettled] = useState({ edited, count: 0 });
  const [discards, setDiscards] = useState(0);
  const data = edited ?? (saved.case as Entry);
  const sent = (value: unknown) => ({ ...byId(id), body: { case: tidied(value) as Entry, revision: saved.revision } });

  useEffect(() => {
    const timer = setTimeout(() => setSettled(({ count }) => ({ edited, count: count + 1 })), PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [edited]);

  const check = useQuery({
    queryKey: ["check", id, settled.count],
    queryFn: () => (settled.edited ? body(api.POST("/api/own-cases/{id}/check", sent(settled.edited))) : []),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: (value: Entry) => body(api.PUT("/api/own-cases/{id}/case", sent(value))),
    onSuccess(now, value) {
      queryClient.setQueryData(editableQuery(id).queryKey, now);
      // Whatever was typed while it was being saved is still to be saved.
      setEdited((latest) => (latest === value ? undefined : latest));
      void refreshOwn();
    },
  });
  return {
    data,
    dirty: edited !== undefined,
    discards,
    problems: (edited && check.data) || [],
    checking: edited !== undefined && (settled.edited !== edited || check.isFetching),
    error: save.error ?? check.error,
    save,
    set(path: Path, value: unknown) {
      if (!save.isPending) save.reset();
      setEdited((latest) => withValue(latest ?? saved.case, path, value) as Entry);
    },
    async discard() {
      await queryClient.refetchQueries(editableQuery(id));
      save.reset();
      setEdited(undefined);
      setDiscards(discards + 1);
    },
  };
}
