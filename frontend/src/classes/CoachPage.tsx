import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, MessageSquarePlus } from "lucide-react";
import { useState } from "react";
import { flushSync } from "react-dom";
import { Link, useNavigate } from "react-router";
import type { Branch, Schema } from "../api/types";
import { paths } from "../app/paths";
import { CheckedAgainst } from "../citations/SourceText";
import { useLive } from "../courtroom/useLive";
import { tag, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { usePlayhead } from "../replay/usePlayhead";
import { BranchReport } from "../review/ReviewPage";
import { ShowTurn } from "../transcript/TurnLink";
import { useFollow } from "../transcript/useFollow";
import { WatchedRecord } from "../transcript/WatchedRecord";
import { Badge, Informed } from "../ui/Badge";
import { Button, IconButton } from "../ui/Button";
import { Segments } from "../ui/fields";
import { Page } from "../ui/Page";
import { Notice } from "../ui/states";
import { CommentForm, CommentsOn, useComments } from "./Comments";
import { GradeDialog } from "./GradeDialog";
import { type Result, resultsQuery } from "./queries";

const AS_GUEST = { guest: true };

function OtherTries({ branch, result }: { branch: string; result: Result }) {
  const t = useWords("classes");
  const { moment } = useFormats();
  const navigate = useNavigate();
  if (result.played.length < 2) return null;
  return (
    <select aria-label={t.tries} value={branch} onChange={({ target }) => navigate(paths.branch(target.value))}>
      {result.played.map(({ branch, number, state, at }) => (
        <option key={branch} value={branch}>
          {[t.tryNumber({ number }), t.states[state], moment(at), branch === result.branch && t.counts]
            .filter(Boolean)
            .join(" · ")}
        </option>
      ))}
    </select>
  );
}

/** A student's assigned hearing, live or in replay, as their coach has it. */
export function CoachPage({ branch, assigned }: { branch: Branch; assigned: Schema<"Assigned"> }) {
  const t = useWords("classes");
  const watching = useWords("account");
  const live = useLive(branch.id);
  const playhead = usePlayhead(branch);
  const follow = useFollow();
  const comments = useComments(branch);
  const result = useQuery(resultsQuery(assigned.assignment)).data?.find(({ student }) => student === assigned.student);
  const [pane, setPane] = useState<keyof typeof watching.panes>("record");
  const [commenting, setCommenting] = useState<number>();
  const [grading, setGrading] = useState(false);
  const reviewed = pane === "review" && branch.ruling;
  function showTurn(index: number) {
    flushSync(() => setPane("record"));
    if (index >= playhead.at) playhead.seek(null);
    follow.toTurn(index);
  }
  const assisted = branch.turns.filter(({ seat }) => seat === "assistant").length;
  const first = branch.turns.findIndex(({ mine }) => mine);
  const lead = (
    <span className="row">
      <span lang={tag(branch.language)}>{branch.title}</span>
      <Badge tone={branch.ruling ? "plain" : "good"}>{branch.ruling ? watching.ended : watching.live}</Badge>
      <Badge>{t.spoke({ spoken: branch.turns.filter(({ mine }) => mine).length, assisted })}</Badge>
      {branch.informed && <Informed />}
    </span>
  );
  const actions = (
    <>
      <Link className="button quiet" to={paths.assignment(assigned.assignment)}>
        <ArrowLeft />
        {t.results}
      </Link>
      {result && (
        <div>
          <OtherTries branch={branch.id} result={result} />
        </div>
      )}
      {first >= 0 && assisted > 0 && <Button onClick={() => showTurn(first)}>{t.toFirstTurn}</Button>}
      {branch.ruling && <Segments label={watching.view} options={watching.panes} value={pane} onChange={setPane} />}
      <Button look="primary" disabled={!result} onClick={() => setGrading(true)}>
        {result?.grade ? t.yourGrade({ grade: result.grade }) : t.giveGrade}
      </Button>
    </>
  );
  return (
    <CheckedAgainst value={AS_GUEST}>
      <ShowTurn value={showTurn}>
        <Page title={assigned.student} lead={lead} actions={actions}>
          {!live.connected && <Notice tone="warn">{watching.reconnecting}</Notice>}
          {reviewed && <BranchReport branch={branch} ruling={reviewed} />}
          <WatchedRecord
            branch={branch}
            playhead={playhead}
            follow={follow}
            hidden={!!reviewed}
            actions={({ index }) => (
              <span className="commenting">
                <IconButton
                  icon={MessageSquarePlus}
                  label={t.commentOn({ number: index + 1 })}
                  onClick={() => setCommenting(index)}
                />
              </span>
            )}
            under={({ index }) => (
              <>
                <CommentsOn branch={branch} all={comments} turn={index} />
                {commenting === index && (
                  <CommentForm branch={branch} turn={index} onClose={() => setCommenting(undefined)} />
                )}
              </>
            )}
          >
            <CommentsOn branch={branch} all={comments} turn={null} />
          </WatchedRecord>
          {grading && result && (
            <GradeDialog assignment={assigned.assignment} result={result} onClose={() => setGrading(false)} />
          )}
        </Page>
      </ShowTurn>
    </CheckedAgainst>
  );
}
