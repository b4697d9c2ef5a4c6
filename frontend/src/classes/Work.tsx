import "./classes.css";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { useMe } from "../account/me";
import { api, body } from "../api/client";
import { remember } from "../api/queries";
import type { Schema } from "../api/types";
import { useIdempotencyKey } from "../api/useIdempotencyKey";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Page";
import { Conditions, State } from "./Conditions";
import { useChange, workQuery } from "./queries";

type Work = Schema<"Work">;

function Begin({ work: { assignment, coach, result }, onClose }: { work: Work; onClose: () => void }) {
  const t = useWords("classes");
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  const order = { assignment: assignment.id };
  const open = useChange(
    () => body(api.POST("/api/hearings", { params: { header: once(order) }, body: order })),
    (branch) => {
      remember(branch);
      return navigate(paths.branch(branch.id));
    },
  );
  return (
    <Dialog
      title={assignment.task}
      description={<Conditions assignment={assignment} />}
      confirm={t.beginHearing}
      request={open}
      onConfirm={() => open.mutate()}
      onClose={onClose}
    >
      {assignment.instructions && <p className="written">{assignment.instructions}</p>}
      <p>{t.coachWillSee({ coach })}</p>
      {assignment.tries && <p>{t.usesTry({ number: result.tries + 1, tries: assignment.tries })}</p>}
    </Dialog>
  );
}

/** One assignment as its student has it, with the next step. */
export function WorkItem({ work, inClass }: { work: Work; inClass?: boolean }) {
  const t = useWords("classes");
  const [beginning, setBeginning] = useState(false);
  const { assignment, result } = work;
  const unfinished = result.played.findLast(({ state }) => state === "playing");
  const mayBegin = assignment.playable && (assignment.tries === null || result.tries < assignment.tries);
  return (
    <li className="work stack tight small" aria-label={assignment.task}>
      <div className="row top spread">
        <div>
          {!inClass && <p className="eyebrow">{work.class_name}</p>}
          <h3>{assignment.task}</h3>
        </div>
        <State result={result} due={assignment.due} />
      </div>
      <Conditions assignment={assignment} />
      {assignment.instructions && <p className="written">{assignment.instructions}</p>}
      {(result.grade || result.remarks) && (
        <p className="written">
          <strong>{result.grade ? t.yourGrade({ grade: result.grade }) : t.remarks}</strong> {result.remarks}
        </p>
      )}
      <div className="row">
        {unfinished && (
          <Link
            className={result.state === "finished" ? "button" : "button primary"}
            to={paths.branch(unfinished.branch)}
          >
            {t.continue}
          </Link>
        )}
        {result.state === "finished" && result.branch && (
          <Link className="button" to={paths.branch(result.branch)}>
            {t.open}
          </Link>
        )}
        {mayBegin && (
          <Button look={result.counted ? "quiet" : "primary"} onClick={() => setBeginning(true)}>
            {result.tries ? t.tryAgain : t.begin}
          </Button>
        )}
        {result.comments > 0 && <span className="muted">{t.commentCount({ count: result.comments })}</span>}
        {assignment.playable && !mayBegin && <span className="muted">{t.noTriesLeft}</span>}
      </div>
      {beginning && <Begin work={work} onClose={() => setBeginning(false)} />}
    </li>
  );
}

/** For the home page: what is still to be done. */
export function Due() {
  const t = useWords("classes");
  const work = useQuery({ ...workQuery, enabled: !!useMe()?.account }).data ?? [];
  const due = work.filter(({ result }) => result.state !== "finished");
  if (work.length === 0) return null;
  return (
    <Section
      title={t.due}
      lead={due.length === 0 && t.nothingDue}
      actions={<Link to={paths.class()}>{t.allWork}</Link>}
    >
      {due.length > 0 && (
        <ul className="card ruled">
          {due.map((each) => (
            <WorkItem key={each.assignment.id} work={each} />
          ))}
        </ul>
      )}
    </Section>
  );
}
