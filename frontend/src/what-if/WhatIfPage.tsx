import { useWords } from "../preferences/words";
import "./what-if.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Dices, GitFork } from "lucide-react";
import { useSearchParams } from "react-router";
import { api, body, byId } from "../api/client";
import type { Branch, Schema } from "../api/types";
import { BackToCourt } from "../app/BackToCourt";
import { useFork } from "../branches/useFork";
import { mainTagOf, tag, useFormats } from "../preferences/language";
import { readAt } from "../replay/cursor";
import { isMine } from "../transcript/record";
import { TurnEntry } from "../transcript/TurnEntry";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Page, Section } from "../ui/Page";
import { Failure, Loaded, Notice } from "../ui/states";

const GAMES = [20, 40, 100, 200];

function Candidate({ odds }: { odds: Schema<"Odds"> }) {
  const t = useWords("what-if");
  const { percent } = useFormats();
  const { moves, played, games, wins, low, high } = odds;
  return (
    <li className="odds">
      <div className="stack tight">
        {played && <Badge tone="info">{t.played}</Badge>}
        {moves.map((move, at) => (
          <p key={at} lang={mainTagOf(move.label ?? "")}>
            {move.label}
          </p>
        ))}
      </div>
      <div className="track">
        {games > 0 && <i style={{ marginLeft: `${low * 100}%`, width: `${(high - low) * 100}%` }} />}
        {games > 0 && <b style={{ left: `${(wins / games) * 100}%` }} />}
      </div>
      {games > 0 && (
        <div>
          <p className="score">
            <strong>{percent(wins / games)}</strong>
          </p>
          <p className="muted fine figures">
            {percent(low)}–{percent(high)} · {t.wins({ wins, games })}
          </p>
        </div>
      )}
    </li>
  );
}

function Results({ job, branch }: { job: Schema<"WhatIf">; branch: Branch }) {
  const t = useWords("what-if");
  const fork = useFork(branch.id);
  const keep = Math.min(job.keep, branch.turns.length);
  const play = (
    <Button icon={GitFork} disabled={fork.isPending} onClick={() => fork.mutate({ keep, auto: false })}>
      {t.play}
    </Button>
  );
  return (
    <Section title={t.results({ turn: job.keep + 1 })} lead={t.interval} actions={play}>
      <Failure error={fork.error} />
      {job.status === "failed" && <Notice tone="bad">{t.failed}</Notice>}
      <Field label={t.progress({ done: job.done, total: job.total })}>
        <progress value={job.done} max={job.total} />
      </Field>
      <ul className="card ruled" data-status={job.status}>
        {job.candidates.map((odds, at) => (
          <Candidate key={at} odds={odds} />
        ))}
      </ul>
      <Notice>{job.caveat}</Notice>
    </Section>
  );
}

export function WhatIfPage({ branch }: { branch: Branch }) {
  const t = useWords("what-if");
  const [search, setSearch] = useSearchParams();
  const { turns } = branch;
  const mine = turns.filter(isMine);
  const asked = readAt(search.get("at"), turns.length) ?? turns.length;
  const keep =
    mine.find((turn) => turn.index >= asked)?.index ?? (branch.ruling ? (mine.at(-1)?.index ?? 0) : turns.length);
  const id = search.get("job") ?? "";
  const start = useMutation({
    mutationFn: (games: number) =>
      body(api.POST("/api/branches/{id}/what-if", { ...byId(branch.id), body: { keep, games } })),
    onSuccess: (job) => setSearch({ at: String(keep), job: job.id }, { replace: true, preventScrollReset: true }),
  });
  const job = useQuery({
    queryKey: ["what-if", id],
    queryFn: () => body(api.GET("/api/what-if/{id}", byId(id))),
    enabled: id !== "",
    refetchInterval: ({ state }) => state.data?.status === "running" && !state.error && 500,
  });
  const running = start.isPending || (job.data?.status === "running" && !job.error);
  return (
    <Page title={t.title} lead={t.lead} actions={<BackToCourt branch={branch.id} />}>
      <div className="with-aside close">
        <section className="card moment" aria-label={t.moment} tabIndex={0}>
          {turns.slice(Math.max(keep - 1, 0), keep + 1).map((turn) => (
            <TurnEntry
              key={turn.index}
              turn={turn}
              language={branch.language}
              number={<span>#{turn.index + 1}</span>}
            />
          ))}
        </section>
        <form
          className="card stack"
          onSubmit={(event) => {
            event.preventDefault();
            start.mutate(Number(new FormData(event.currentTarget).get("games")));
          }}
        >
          <Field label={t.turn}>
            <select value={keep} onChange={(event) => setSearch({ at: event.target.value }, { replace: true })}>
              {mine.map((turn) => (
                <option key={turn.index} value={turn.index} lang={tag(branch.language)}>
                  #{turn.index + 1} {turn.text.slice(0, 48)}
                </option>
              ))}
              {!branch.ruling && <option value={turns.length}>{t.now}</option>}
            </select>
          </Field>
          <Field label={t.games}>
            <select name="games" defaultValue={40}>
              {GAMES.map((games) => (
                <option key={games}>{games}</option>
              ))}
            </select>
          </Field>
          <Notice tone="warn">{t.informs}</Notice>
          <Button type="submit" look="primary" icon={Dices} disabled={running}>
            {t.start}
          </Button>
          <Failure error={start.error ?? (job.data ? job.error : null)} />
        </form>
      </div>
      {id && <Loaded query={job}>{(data) => <Results job={data} branch={branch} />}</Loaded>}
    </Page>
  );
}
