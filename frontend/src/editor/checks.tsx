import * as Popover from "@radix-ui/react-popover";
import { useQuery } from "@tanstack/react-query";
import { Scale } from "lucide-react";
import { api, body, byId } from "../api/client";
import { Finding, lookOf } from "../citations/verdicts";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Section } from "../ui/Page";
import { Failure, Notice, Waiting } from "../ui/states";
import { List } from "./Fields";
import type { Entry } from "./tree";

type BalanceProps = { id: string; parties: { id: string; name: string }[]; unsaved?: boolean };

/** Plays the saved case out, when asked to. */
export function Balance({ id, parties, unsaved }: BalanceProps) {
  const t = useWords("editor");
  const balance = useQuery({
    queryKey: ["balance", id],
    queryFn: () => body(api.POST("/api/own-cases/{id}/balance", byId(id))),
    enabled: false,
    gcTime: 0,
  });
  const odds = unsaved ? undefined : balance.data;
  return (
    <Section title={t.balance} lead={t.balanceLead}>
      <div className="card stack">
        {odds?.sides.map(({ side, wins }) => {
          const name = parties.find((party) => party.id === side)?.name ?? side;
          return (
            <label key={side} className="stack tight small figures">
              <span className="row spread">
                <strong lang={tagOf(name)}>{name}</strong> {t.wins({ wins, games: odds.games })}
              </span>
              <progress value={wins} max={odds.games} />
            </label>
          );
        })}
        {odds && <Notice tone={odds.even ? "good" : "warn"}>{odds.even ? t.even : t.uneven}</Notice>}
        {balance.isFetching ? (
          <Waiting>{t.playingOut}</Waiting>
        ) : (
          <Button icon={Scale} disabled={unsaved} onClick={() => balance.refetch()}>
            {unsaved ? t.saveFirst : t.checkBalance}
          </Button>
        )}
        <Failure error={balance.error} />
      </div>
    </Section>
  );
}

/** The authorities, each with the verdict on its citation as saved. */
export function Authorities({ id, revision }: { id: string; revision: string }) {
  const t = useWords("editor");
  const { verdicts } = useWords("verdicts");
  const checks = useQuery({
    queryKey: ["own", id, "authorities", revision],
    queryFn: () => body(api.GET("/api/own-cases/{id}/authorities", byId(id))),
  });
  const status = ({ citation }: Entry) => {
    const check = checks.data?.find((each) => each.citation === citation);
    if (!check) return null;
    return (
      <Popover.Root>
        <Popover.Trigger className={`badge checked ${lookOf(check).tone}`}>{verdicts[check.verdict]}</Popover.Trigger>
        <Popover.Portal>
          <Popover.Content
            className="popover padded"
            sideOffset={4}
            collisionPadding={8}
            aria-label={verdicts[check.verdict]}
          >
            <Finding citation={{ ...check, text: check.citation }} />
          </Popover.Content>
        </Popover.Portal>
      </Popover.Root>
    );
  };
  return (
    <>
      <p className="muted small">{t.authoritiesLead}</p>
      <Failure error={checks.error} retry={checks.refetch} />
      <List shape="Authority" path={["authorities"]} status={status} />
    </>
  );
}
