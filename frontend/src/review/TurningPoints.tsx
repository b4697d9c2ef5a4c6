import { ArrowRight, Dices, GitFork } from "lucide-react";
import { use } from "react";
import { Link } from "react-router";
import type { Reviewed, Schema } from "../api/types";
import { paths } from "../app/paths";
import { useFork } from "../branches/useFork";
import { CheckedAgainst } from "../citations/SourceText";
import { may } from "../courtroom/may";
import { tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { TurnLink } from "../transcript/TurnLink";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Few } from "../ui/Few";
import { Empty, Failure } from "../ui/states";
import { useReviewWords } from "./useReviewWords";

type Point = Schema<"TurningPoint">;

const TONES = { missed: "warn", harmful: "bad", made: "good" } as const;

function PlayOn({ branch, turn }: { branch: string; turn: number }) {
  const t = useReviewWords();
  const fork = useFork(branch);
  const own = use(CheckedAgainst).branch;
  return (
    <>
      <div className="row">
        <Button
          look="small"
          icon={GitFork}
          disabled={fork.isPending}
          onClick={() => fork.mutate({ keep: turn, auto: false })}
        >
          {t.play}
        </Button>
        {own && may(own, "whatIf") && (
          <Link className="button small quiet" to={paths.whatIf(branch, turn)}>
            <Dices />
            {t.whatIf}
          </Link>
        )}
      </div>
      <Failure error={fork.error} />
    </>
  );
}

function TurningPoint({ point, branch }: { point: Point; branch: Reviewed }) {
  const t = useReviewWords();
  const common = useWords("common");
  const lang = tag(branch.language);
  const finding = (proved: boolean) => <strong>{proved ? common.proved : common.notProved}</strong>;
  return (
    <li className={`card stack turning-point ${point.in_my_favour ? "good" : "bad"}`}>
      <div className="stack tight">
        <h3 className="sentence" lang={lang}>
          {point.issue}
        </h3>
        <p className="row small">
          <span className="muted">{t.was}</span> {finding(point.proved)} <ArrowRight />
          <span className="muted">{point.in_my_favour ? t.wouldBeWithout : t.wouldBe}</span>{" "}
          {finding(point.would_be_proved)}
          {point.decides_case && <Badge tone="info">{t.decides}</Badge>}
          {point.estimate && <Badge title={t.estimateHint}>{t.estimate}</Badge>}
        </p>
      </div>
      {point.changes.map((change, at) => (
        <div key={at} className="stack tight">
          <p>
            <Badge tone={TONES[change.kind]}>{t.kinds[change.kind]}</Badge> <TurnLink index={change.turn} />{" "}
            {change.description}
          </p>
          {(change.say || change.better) && (
            <blockquote className="quote">
              <span className="eyebrow">{t.better}</span>
              <p lang={change.say ? lang : undefined}>{change.say ?? change.better?.label}</p>
            </blockquote>
          )}
        </div>
      ))}
      {branch.id && <PlayOn branch={branch.id} turn={point.turn} />}
    </li>
  );
}

export function TurningPoints({ points, branch }: { points: Point[]; branch: Reviewed }) {
  const t = useReviewWords();
  if (points.length === 0) return <Empty title={t.noTurningPoints} />;
  return (
    <Few of={points} shown={2}>
      {(some) => (
        <ul className="grid pairs">
          {some.map((point, at) => (
            <TurningPoint key={at} point={point} branch={branch} />
          ))}
        </ul>
      )}
    </Few>
  );
}
