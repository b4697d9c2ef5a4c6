import "./classes.css";
import { useQuery } from "@tanstack/react-query";
import { ArrowLeft } from "lucide-react";
import { useState } from "react";
import { Link, Navigate, useNavigate, useParams } from "react-router";
import { api, body, byId, hasStatus } from "../api/client";
import type { Schema } from "../api/types";
import { Missing } from "../app/DeadEnds";
import { paths } from "../app/paths";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Page, Section } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { ChangeAssignment } from "./AssignmentDialog";
import { Conditions } from "./Conditions";
import { Confirm } from "./Confirm";
import { ExportResults } from "./ExportResults";
import { type Assignment, assignmentQuery, missedQuery, resultsQuery } from "./queries";
import { ResultsTable } from "./ResultsTable";

const SHOWN = 4;

function MissedItems({ items }: { items: Schema<"Missed">[] }) {
  const t = useWords("classes");
  return (
    <ul className="ruled">
      {items.map(({ title, about, took, had, branch, turn }) => (
        <li key={`${title} ${about}`} className="stack tight small">
          <Link className="sentence" lang={tagOf(title)} to={paths.branch(branch, turn + 1)}>
            {title}
          </Link>
          <p className="row top spread">
            <span className="muted sentence" lang={tagOf(about)}>
              {about}
            </span>
            <Badge tone={took ? "warn" : "bad"}>{t.missedBy({ count: had - took, had })}</Badge>
          </p>
        </li>
      ))}
    </ul>
  );
}

function WhatWasMissed({ id }: { id: string }) {
  const t = useWords("classes");
  const missed = useQuery(missedQuery(id));
  function card([kind, title]: [string, string], all: Schema<"Missed">[]) {
    const items = all.filter((each) => each.kind === kind);
    return (
      items.length > 0 && (
        <div key={kind} className="card stack">
          <h3>{title}</h3>
          <MissedItems items={items.slice(0, SHOWN)} />
          {items.length > SHOWN && (
            <details className="more">
              <summary>{t.more({ count: items.length - SHOWN })}</summary>
              <div>
                <MissedItems items={items.slice(SHOWN)} />
              </div>
            </details>
          )}
        </div>
      )
    );
  }
  return (
    <Section title={t.missed} lead={t.missedLead}>
      <Loaded query={missed}>
        {(all) =>
          all.length === 0 ? (
            <Empty title={t.nothingMissed}>{t.nothingMissedLead}</Empty>
          ) : (
            <div className="grid">{Object.entries(t.missedKinds).map((kind) => card(kind, all))}</div>
          )
        }
      </Loaded>
    </Section>
  );
}

function Marking({ assignment }: { assignment: Assignment }) {
  const t = useWords("classes");
  const navigate = useNavigate();
  const { id, task, instructions, class_id } = assignment;
  const results = useQuery(resultsQuery(id));
  const [changing, setChanging] = useState(false);
  const actions = (
    <>
      <Link className="button quiet" to={paths.class(class_id)}>
        <ArrowLeft />
        {t.toClass}
      </Link>
      <Button onClick={() => setChanging(true)}>{t.changeConditions}</Button>
      <ExportResults of="assignments" id={id} />
    </>
  );
  return (
    <Page title={task} lead={<Conditions assignment={assignment} />} actions={actions}>
      {instructions && <p className="written">{instructions}</p>}
      <Section title={t.results} lead={t.resultsLead}>
        <Loaded query={results}>
          {(all) =>
            all.length === 0 ? (
              <Empty title={t.noStudents}>{t.noStudentsLead}</Empty>
            ) : (
              <ResultsTable assignment={assignment} results={all} />
            )
          }
        </Loaded>
      </Section>
      <WhatWasMissed id={id} />
      <div className="row">
        <Confirm
          label={t.deleteAssignment}
          title={t.deleteTitle({ name: task })}
          description={t.deleteAssignmentLead}
          send={() => body(api.DELETE("/api/assignments/{id}", byId(id)))}
          onDone={() => navigate(paths.class(class_id))}
        />
      </div>
      {changing && <ChangeAssignment assignment={assignment} onClose={() => setChanging(false)} />}
    </Page>
  );
}

/** The coach's view of one assignment. */
export function AssignmentPage() {
  const query = useQuery(assignmentQuery(useParams().id ?? ""));
  // A coach may pass this address on, and a student's assignments are on their home page.
  if (hasStatus(query.error, 403)) return <Navigate to="/" replace />;
  if (hasStatus(query.error, 404)) return <Missing why={query.error?.message} />;
  if (query.data) return <Marking assignment={query.data} />;
  return (
    <div className="page">
      <Loaded query={query}>{() => null}</Loaded>
    </div>
  );
}
