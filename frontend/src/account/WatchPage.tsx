import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useParams } from "react-router";
import { api, body, hasStatus } from "../api/client";
import type { Schema } from "../api/types";
import { CheckedAgainst } from "../citations/SourceText";
import { tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { usePlayhead } from "../replay/usePlayhead";
import { ReportBody, untilWritten } from "../review/ReviewPage";
import { ShowTurn } from "../transcript/TurnLink";
import { useFollow } from "../transcript/useFollow";
import { WatchedRecord } from "../transcript/WatchedRecord";
import { Badge, Corrected, Informed } from "../ui/Badge";
import { Segments } from "../ui/fields";
import { Page } from "../ui/Page";
import { Loaded, Notice } from "../ui/states";

type Gallery = Schema<"Gallery">;

const AS_GUEST = { guest: true };
const RECONNECT_AFTER = 3000;
const byToken = (token: string) => ({ params: { path: { token } } });

/** Reads the record again whenever the stream says that it has changed. Gives whether the stream is open. */
function useFollowing(token: string, refetch: () => unknown) {
  const [attempt, setAttempt] = useState(0);
  const [connected, setConnected] = useState(true);
  // Each new attempt opens a new stream.
  useEffect(() => {
    const stream = new EventSource(`/api/shared/${token}/events`);
    let timer: ReturnType<typeof setTimeout>;
    stream.onopen = () => setConnected(true);
    for (const name of ["state", "gone", "error"]) stream.addEventListener(name, () => refetch());
    stream.onerror = () => {
      stream.close();
      setConnected(false);
      timer = setTimeout(() => setAttempt(attempt + 1), RECONNECT_AFTER);
    };
    return () => {
      stream.close();
      clearTimeout(timer);
    };
  }, [token, attempt, refetch]);
  return connected;
}

function Review({ token, gallery, ruling }: { token: string; gallery: Gallery; ruling: Schema<"Ruling"> }) {
  const query = useQuery({
    queryKey: ["shared", token, "review", gallery.cursor],
    ...untilWritten(() => body(api.GET("/api/shared/{token}/review", byToken(token)))),
  });
  return <ReportBody query={query} branch={gallery} ruling={ruling} />;
}

function Watching({ token, gallery, refetch }: { token: string; gallery: Gallery; refetch: () => unknown }) {
  const t = useWords("account");
  const connected = useFollowing(token, refetch);
  const playhead = usePlayhead({ ...gallery, auto: false });
  const follow = useFollow();
  const [pane, setPane] = useState<keyof typeof t.panes>("record");
  const lang = tag(gallery.language);
  function showTurn(index: number) {
    flushSync(() => setPane("record"));
    if (index >= playhead.at) playhead.seek(null);
    follow.toTurn(index);
  }
  const lead = (
    <span className="row">
      {gallery.advocate && <strong>{gallery.advocate}</strong>}
      <span lang={lang}>{gallery.court}</span>
      <Badge tone="info">{gallery.seat ?? `${t.arguedFor} ${gallery.role}`}</Badge>
      <Badge tone={gallery.ruling ? "plain" : "good"}>{gallery.ruling ? t.ended : t.live}</Badge>
      {gallery.informed && <Informed />}
      {gallery.corrected && <Corrected />}
    </span>
  );
  const reviewable = gallery.with_review && gallery.ruling;
  const reviewing = reviewable && pane === "review";
  const panes = reviewable && <Segments label={t.view} options={t.panes} value={pane} onChange={setPane} />;
  return (
    <ShowTurn value={showTurn}>
      <Page title={gallery.title} lead={lead} actions={panes}>
        {!connected && <Notice tone="warn">{t.reconnecting}</Notice>}
        {reviewing && <Review token={token} gallery={gallery} ruling={reviewable} />}
        <WatchedRecord branch={gallery} playhead={playhead} follow={follow} hidden={!!reviewing} />
        <p className="muted fine">{t.practice}</p>
      </Page>
    </ShowTurn>
  );
}

/** A branch, for whoever has a link to it. */
export function WatchPage() {
  const t = useWords("account");
  const { token = "" } = useParams();
  const query = useQuery({
    queryKey: ["shared", token],
    queryFn: () => body(api.GET("/api/shared/{token}", byToken(token))),
  });
  if (hasStatus(query.error, 404)) return <Page title={t.noLink} lead={t.noLinkLead} />;
  return (
    <CheckedAgainst value={AS_GUEST}>
      <Loaded query={query}>{(gallery) => <Watching token={token} gallery={gallery} refetch={query.refetch} />}</Loaded>
    </CheckedAgainst>
  );
}
