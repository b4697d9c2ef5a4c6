import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { useIsAdmin } from "../account/me";
import { Secret } from "../account/Secret";
import { api, body, byId } from "../api/client";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { settingsQuery, useSave } from "../settings/queries";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { Page, Section } from "../ui/Page";
import { Empty, Failure, Loaded } from "../ui/states";
import { NewAssignment } from "./AssignmentDialog";
import { ClassProgress } from "./ClassProgress";
import { Conditions } from "./Conditions";
import { Confirm } from "./Confirm";
import { ExportResults } from "./ExportResults";
import { type Class, markedQuery, studentsQuery, useChange } from "./queries";

function Invitation({ group: { id, code } }: { group: Class }) {
  const t = useWords("classes");
  const settings = useQuery(settingsQuery).data;
  const [admin, save] = [useIsAdmin(), useSave()];
  return (
    <Section title={t.invite}>
      <div className="card stack tight">
        <div className="row spread">
          <p className="class-code">{code?.replace(/^.{4}/, "$&-")}</p>
          <Confirm
            look="quiet small"
            label={t.newCode}
            title={t.newCodeTitle}
            description={t.newCodeLead}
            send={() => body(api.POST("/api/classes/{id}/code", byId(id)))}
          />
        </div>
        <Secret label={t.link} value={location.origin + paths.join(code ?? "")} />
        {settings && <p className="muted small">{settings.sign_up ? t.maySignUp : t.needAccounts}</p>}
        {admin && settings?.sign_up === false && (
          <Button look="small" onClick={() => save.mutate({ sign_up: true })}>
            {t.allowSignUp}
          </Button>
        )}
        <Failure error={save.error} />
      </div>
    </Section>
  );
}

function Students({ id }: { id: string }) {
  const t = useWords("classes");
  const students = useQuery(studentsQuery(id));
  const erase = (student: string) =>
    body(api.DELETE("/api/classes/{id}/students/{student}", { params: { path: { id, student } } }));
  return (
    <Section title={t.students}>
      <Loaded query={students}>
        {(all) =>
          all.length === 0 ? (
            <Empty title={t.noStudents}>{t.noStudentsLead}</Empty>
          ) : (
            <ul className="card ruled">
              {all.map(({ id, name }) => (
                <li key={id} className="row spread" aria-label={name}>
                  <span className="written">{name}</span>
                  <Confirm
                    look="quiet small"
                    label={t.erase}
                    title={t.eraseTitle({ name })}
                    description={t.eraseLead}
                    send={() => erase(id)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Section>
  );
}

function AssignmentItem({ marked: { assignment, results } }: { marked: Schema<"Marked"> }) {
  const t = useWords("classes");
  const done = results.filter(({ state }) => state === "finished").length;
  return (
    <li className="card case small">
      <div className="row top spread">
        <h3>
          <Link to={paths.assignment(assignment.id)}>{assignment.task}</Link>
        </h3>
        <span className="unbroken">{t.finishedCount({ done, of: results.length })}</span>
      </div>
      <Conditions assignment={assignment} />
    </li>
  );
}

function Rename({ group: { id, name }, onClose }: { group: Class; onClose: () => void }) {
  const t = useWords("classes");
  const rename = useChange(
    (fields: FormData) =>
      body(api.PATCH("/api/classes/{id}", { ...byId(id), body: { name: `${fields.get("name")}` } })),
    onClose,
  );
  return (
    <Dialog title={t.rename} confirm={t.rename} request={rename} onConfirm={rename.mutate} onClose={onClose}>
      <Field label={t.className}>
        <input name="name" required maxLength={200} defaultValue={name} autoComplete="off" />
      </Field>
    </Dialog>
  );
}

export function CoachedClass({ group }: { group: Class }) {
  const t = useWords("classes");
  const navigate = useNavigate();
  const { id, name } = group;
  const marked = useQuery(markedQuery(id));
  const [intent, setIntent] = useState<"set" | "rename" | null>(null);
  const actions = (
    <>
      {!!marked.data?.length && <ExportResults of="classes" id={id} />}
      <Button look="primary" icon={Plus} onClick={() => setIntent("set")}>
        {t.setAssignment}
      </Button>
    </>
  );
  return (
    <Page title={name} lead={t.coachLead} actions={actions}>
      <div className="with-aside">
        <div className="stack loose">
          <Section title={t.assignments}>
            <Loaded query={marked}>
              {(all) =>
                all.length === 0 ? (
                  <Empty title={t.noAssignments}>{t.noAssignmentsLead}</Empty>
                ) : (
                  <ul className="stack">
                    {all.toReversed().map((each) => (
                      <AssignmentItem key={each.assignment.id} marked={each} />
                    ))}
                  </ul>
                )
              }
            </Loaded>
          </Section>
          <ClassProgress results={marked.data?.flatMap(({ results }) => results) ?? []} />
        </div>
        <div className="stack loose">
          <Invitation group={group} />
          <Students id={id} />
          <div className="row">
            <Button look="quiet" onClick={() => setIntent("rename")}>
              {t.rename}
            </Button>
            <Confirm
              label={t.deleteClass}
              title={t.deleteTitle({ name })}
              description={t.deleteClassLead}
              send={() => body(api.DELETE("/api/classes/{id}", byId(id)))}
              onDone={() => navigate(paths.class())}
            />
          </div>
        </div>
      </div>
      {intent === "set" && <NewAssignment classId={id} onClose={() => setIntent(null)} />}
      {intent === "rename" && <Rename group={group} onClose={() => setIntent(null)} />}
    </Page>
  );
}
