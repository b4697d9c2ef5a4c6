import "./company.css";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { api, body, byId } from "../api/client";
import { refreshBranch, remember } from "../api/queries";
import type { Branch } from "../api/types";
import { Clock } from "../composer/Clock";
import { isHost } from "../courtroom/may";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Failure, Notice, Waiting } from "../ui/states";
import { useHandOver, usePresent } from "./queries";

export function Presence({ present }: { present: boolean }) {
  const t = useWords("company");
  const label = present ? t.present : t.absent;
  return <span className="presence" role="img" aria-label={label} title={label} data-present={present} />;
}

/** Who is in the hearing, who is here, and whose turn it is. */
export function CompanyBar({ branch }: { branch: Branch }) {
  const t = useWords("company");
  const present = usePresent(branch) ?? [];
  if (!branch.company) return null;
  return (
    <ul className="company" aria-label={t.people} tabIndex={0}>
      {branch.company.people.map(({ account, name, seat, you, away, has_floor }) => (
        <li key={account} aria-label={name}>
          <Presence present={you || present.includes(account)} />
          <strong>{you ? t.you : name}</strong>
          <span className="muted" title={seat} data-minor>
            {seat}
          </span>
          {away && <Badge>{t.mootPlays}</Badge>}
          {has_floor && <Badge tone="info">{you ? t.yourTurn : t.theirTurn}</Badge>}
        </li>
      ))}
    </ul>
  );
}

/** The time left in which to object. The server keeps it; this only counts down from what it last said. */
export function ObjectionClock({ seconds }: { seconds: number }) {
  const t = useWords("company");
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const end = performance.now() + seconds * 1000;
    setLeft(seconds);
    const timer = setInterval(() => setLeft((end - performance.now()) / 1000), 250);
    return () => clearInterval(timer);
  }, [seconds]);
  return <Clock seconds={Math.ceil(left)} label={t.toObject} nearlyOut={6} />;
}

/** Asks for longer to object once counsel has begun to type. */
export function useRising({ id, cursor, company, prompt }: Branch) {
  const [risen, setRisen] = useState<string>();
  return () => {
    if (!prompt || company?.seconds == null || risen === cursor) return;
    setRisen(cursor);
    body(api.POST("/api/branches/{id}/rise", { ...byId(id), body: { cursor } })).then(remember, () =>
      refreshBranch(id),
    );
  };
}

export const othersWithFloor = ({ company, waiting_for }: Branch) =>
  (waiting_for === "court" && company?.people.filter(({ has_floor, you }) => has_floor && !you)) || [];

/** In place of the composer, while another person has the floor. */
export function WaitingForOthers({ branch }: { branch: Branch }) {
  const t = useWords("company");
  const present = usePresent(branch);
  const handOver = useHandOver(branch);
  const awaited = othersWithFloor(branch);
  const gone = present && awaited.find(({ account, host }) => !host && !present.includes(account));
  const [names, seconds] = [awaited.map(({ name }) => name), branch.company?.seconds ?? null];
  return (
    <div className="row spread">
      <Waiting>{seconds === null ? t.waitingFor({ names }) : t.mayObject({ names })}</Waiting>
      {seconds !== null && <ObjectionClock seconds={seconds} />}
      {gone && isHost(branch) && (
        <Button look="small" onClick={() => handOver.mutate({ account: gone.account, away: true })}>
          {t.handOverAbsent({ name: gone.name })}
        </Button>
      )}
      <Failure error={handOver.error} />
    </div>
  );
}

/** A rollback that awaits consent, or that Moot has this guest's seat. */
export function CompanyNotices({ branch }: { branch: Branch }) {
  const t = useWords("company");
  const proposed = branch.company?.proposed;
  const answer = useMutation({
    mutationFn: (agree: boolean) =>
      body(
        api.POST("/api/branches/{id}/consent", { ...byId(branch.id), body: { keep: proposed?.keep ?? null, agree } }),
      ),
    onSuccess: remember,
    onError: () => refreshBranch(branch.id),
  });
  const reset = useEffectEvent(answer.reset);
  useEffect(() => reset(), [branch.cursor]);
  const away = branch.company?.people.some(({ you, away }) => you && away);
  const actions = proposed && !away && (
    <>
      <Button disabled={answer.isPending} onClick={() => answer.mutate(false)}>
        {proposed.needs_you ? t.refuse : t.withdraw}
      </Button>
      {proposed.needs_you && (
        <Button look="primary" disabled={answer.isPending} onClick={() => answer.mutate(true)}>
          {t.agree}
        </Button>
      )}
    </>
  );
  return (
    <>
      {away && <Notice>{t.youAreAway}</Notice>}
      {proposed && (
        <Notice tone="warn" actions={actions}>
          {proposed.keep === null
            ? t.proposesUndo({ name: proposed.by })
            : t.proposes({ name: proposed.by, keep: proposed.keep })}{" "}
          {!proposed.needs_you && t.awaitingConsent({ names: proposed.undecided })}
        </Notice>
      )}
      <Failure error={answer.error} />
    </>
  );
}
