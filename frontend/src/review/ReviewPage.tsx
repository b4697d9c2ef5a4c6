import { useWords } from "../preferences/words";
import "./review.css";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { Eye } from "lucide-react";
import { use } from "react";
import { useNavigate } from "react-router";
import { api, body, byId } from "../api/client";
import type { Branch, Reviewed, Schema } from "../api/types";
import { BackToCourt } from "../app/BackToCourt";
import { paths } from "../app/paths";
import { outcomeOfRuling, TONES } from "../branches/outcome";
import { Cited } from "../citations/Cited";
import { CheckedAgainst } from "../citations/SourceText";
import { may, showsSecrets } from "../courtroom/may";
import { ExportBranch } from "../exports/ExportBranch";
import { mainTagOf, tag } from "../preferences/language";
import { useStored } from "../preferences/stored";
import { Brain, Fallback } from "../transcript/TurnEntry";
import { Referring, ShowTurn } from "../transcript/TurnLink";
import { Corrected, Informed } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Page, Section } from "../ui/Page";
import { Empty, Failure, Waiting } from "../ui/states";
import { Delivery } from "./Delivery";
import { FromTheBench } from "./FromTheBench";
import { Hindsight } from "./Hindsight";
import { Jurors } from "./Jurors";
import { OnTheStand } from "./OnTheStand";
import { Performances } from "./Performances";
import { PositionChart } from "./PositionChart";
import { RoundBallot } from "./RoundBallot";
import { Scores } from "./Scores";
import { TurningPoints } from "./TurningPoints";
import { useReviewWords } from "./useReviewWords";

type Report = Schema<"Report">;
type Props = { branch: Reviewed; ruling: Schema<"Ruling"> };

/** Query options that ask for a review again for as long as it is being written. */
export const untilWritten = (read: () => Promise<Report | Schema<"Problem">>) => ({
  async queryFn() {
    const reply = await read();
    return "scores" in reply ? reply : null;
  },
  refetchInterval: ({ state }: { state: { data?: Report | null; error: Error | null } }) =>
    state.data === null && !state.error && 1000,
});

export function BranchReport({ branch, ruling }: Props & { branch: Branch }) {
  const query = useQuery({
    queryKey: ["review", branch.id, branch.cursor],
    ...untilWritten(() => body(api.GET("/api/branches/{id}/review", byId(branch.id)))),
  });
  // Without the branch's id, the report offers no way to play on from it.
  const reviewed = may(branch, "rollback") ? branch : { ...branch, id: undefined };
  return <ReportBody query={query} branch={reviewed} ruling={ruling} />;
}

export function ReportBody({ query, branch, ruling }: Props & { query: UseQueryResult<Report | null> }) {
  const t = useReviewWords();
  const { results, resultsForGuest } = useWords("transcript");
  const { guest } = use(CheckedAgainst);
  const { data: report, error, refetch } = query;
  if (!report) return error ? <Failure error={error} retry={refetch} /> : <Waiting>{t.writing}</Waiting>;

  const lang = tag(branch.language);
  const outcome = outcomeOfRuling({ won: branch.won, settled: ruling.settled, winner: ruling.winner });
  const linked = (text: string) => <Referring text={text} turns={branch.turns.length} />;
  const practise = (
    <Section title={t.practise}>
      <ol className="grid practise">
        {report.practise.map((advice) => (
          <li key={advice} className="card">
            {linked(advice)}
          </li>
        ))}
      </ol>
    </Section>
  );
  if (report.bench)
    return <FromTheBench summary={report.summary} bench={report.bench} company={branch.company} lang={lang} />;
  if (report.departures)
    return (
      <>
        <OnTheStand report={report} departures={report.departures} lang={lang} />
        {practise}
      </>
    );
  return (
    <>
      <div className={`card verdict stack tight ${TONES[outcome]}`}>
        <div className="row">
          <h2>{(guest ? resultsForGuest : results)[outcome]}</h2>
          {branch.informed && <Informed />}
          {branch.corrected && <Corrected />}
        </div>
        <p className="prose">{linked(report.summary)}</p>
      </div>
      {practise}
      <RoundBallot ballot={report.ballot} />
      {report.scores.length > 0 && (
        <Section title={t.scores} lead={t.scoresLead}>
          <Scores scores={report.scores} lang={lang} />
        </Section>
      )}
      <Performances report={report} lang={lang} />
      <Delivery delivery={report.delivery} />
      {report.commentary && (
        <Section title={t.commentary} lead={t.commentaryLead} actions={<Brain brain={report.commentary.brain} />}>
          <div className="card prose" lang={mainTagOf(report.commentary.text)}>
            <Cited text={report.commentary.text} citations={report.commentary.citations} />
          </div>
          <Fallback reason={report.commentary.fallback} />
        </Section>
      )}
      <Section title={t.turningPoints} lead={t.turningLead}>
        <TurningPoints points={report.turning_points} branch={branch} />
      </Section>
      <Section title={t.chart} lead={t.chartLead}>
        <PositionChart report={report} branch={branch} />
      </Section>
      <Jurors jurors={report.jurors} lang={lang} />
      <Hindsight report={report} lang={lang} />
    </>
  );
}

export function ReviewPage({ branch }: { branch: Branch }) {
  const t = useReviewWords();
  const navigate = useNavigate();
  const [accepted, setAgreed] = useStored(`curtain.${branch.hearing}`, false);
  const agreed = accepted || !showsSecrets(branch);
  const actions = (
    <>
      {agreed && branch.ruling && <ExportBranch branch={branch} parts={["review"]} />}
      <BackToCourt branch={branch.id} />
    </>
  );
  return (
    <Page title={t.title} lead={<span lang={tag(branch.language)}>{branch.title}</span>} actions={actions}>
      {!branch.ruling ? (
        <Empty title={t.notEnded}>{t.notEndedLead}</Empty>
      ) : branch.assigned?.withheld.includes("review") ? (
        <Empty title={t.withheld}>{t.withheldLead}</Empty>
      ) : agreed ? (
        <ShowTurn value={(index) => navigate(paths.branch(branch.id, index + 1))}>
          <BranchReport branch={branch} ruling={branch.ruling} />
        </ShowTurn>
      ) : (
        <div className="card gate stack">
          <h2>{t.gateTitle}</h2>
          <p>{t.gate}</p>
          <Button look="primary" icon={Eye} onClick={() => setAgreed(true)}>
            {t.open}
          </Button>
        </div>
      )}
    </Page>
  );
}
