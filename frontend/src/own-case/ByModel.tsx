import { useMutation, useQuery } from "@tanstack/react-query";
import { Square } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import { useIsAdmin } from "../account/me";
import { api, body, byId, queryClient } from "../api/client";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { settingsQuery } from "../settings/queries";
import { Button } from "../ui/Button";
import { Failure, Notice, Waiting } from "../ui/states";
import type { OwnCase } from "./queries";

type Props = { own: OwnCase; order: Schema<"DraftOrder">; client: string; onDone: () => void };

export function ByModel({ own: { id, files, playable }, order, client, onDone }: Props) {
  const t = useWords("own-case");
  const admin = useIsAdmin();
  const seats = useQuery(settingsQuery).data?.seats ?? [];
  const [mine, theirs] = ["assistant", "opponent"].map((name) => seats.find(({ seat }) => seat === name)?.in_use);
  const queryKey = ["own", id, "drafting"];
  const { data: job, refetch } = useQuery({
    queryKey,
    queryFn: () => body(api.GET("/api/own-cases/{id}/drafting", byId(id))),
    refetchInterval: ({ state }) => state.data?.status === "running" && 1000,
    gcTime: 0,
  });
  const watched = useRef(false);
  const start = useMutation({
    mutationFn: () => body(api.POST("/api/own-cases/{id}/drafting", { ...byId(id), body: order })),
    onSuccess(begun) {
      queryClient.setQueryData(queryKey, begun);
      if (begun.status === "done") onDone();
    },
  });
  const stop = useMutation({
    mutationFn: () => body(api.DELETE("/api/own-cases/{id}/drafting", byId(id))),
    onSettled: () => refetch(),
  });
  useEffect(() => {
    if (watched.current && job?.status === "done") onDone();
    watched.current = job?.status === "running";
  });

  if (!job || files.length === 0) return null;
  if (!job.available) {
    return (
      <p className="muted small">
        {t.formOnly} {admin && <Link to={paths.settings()}>{t.addModel}</Link>}
      </p>
    );
  }
  return (
    <div className="card stack">
      <h3>{t.byModel}</h3>
      <p>
        <strong>{t.actingFor({ client })}</strong>
      </p>
      <p className="muted small">
        {t.byModelLead({ model: mine ?? "" })} {theirs && theirs !== mine && t.alsoSent({ model: theirs })}{" "}
        {playable && t.replaces}
      </p>
      {job.status === "running" ? (
        <>
          <div className="row spread">
            <Waiting>{t.drafting[job.step ?? "reading"]}</Waiting>
            <Button look="small" icon={Square} disabled={stop.isPending} onClick={() => stop.mutate()}>
              {t.stop}
            </Button>
          </div>
          <progress aria-label={t.byModel} max={job.total || 1} value={job.total ? job.done : undefined} />
        </>
      ) : (
        <Button look="primary" disabled={start.isPending} onClick={() => start.mutate()}>
          {t.draftByModel}
        </Button>
      )}
      {job.error && (
        <Notice tone="bad">
          <Reason reason={job.error} />
        </Notice>
      )}
      <Failure error={start.error ?? stop.error} />
    </div>
  );
}
