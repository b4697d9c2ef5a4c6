import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body, byId } from "../api/client";
import { casesQuery } from "../api/queries";
import type { Schema } from "../api/types";
import { Choice, DifficultyChoice, TestifyChoice, useCaseLabel } from "../home/choices";
import { useLanguage } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Dialog } from "../ui/Dialog";
import { Check, Field, filled, Segments } from "../ui/fields";
import { Loaded } from "../ui/states";
import { localTime } from "./figures";
import { type Assignment, useChange } from "./queries";

function conditionsFrom(fields: FormData) {
  const [due, tries] = [filled(fields, "due"), filled(fields, "tries")];
  return {
    due: due ? new Date(due).toISOString() : null,
    tries: tries ? Number(tries) : null,
    assistant: fields.has("assistant"),
    rollback: fields.has("rollback"),
    review: fields.has("review"),
    instructions: filled(fields, "instructions") ?? "",
  };
}

function ConditionFields({ now }: { now?: Assignment }) {
  const t = useWords("classes");
  return (
    <>
      <div className="grid setup">
        <Field label={t.dueDate} hint={t.dueHint}>
          <input name="due" type="datetime-local" defaultValue={now?.due ? localTime(now.due) : ""} />
        </Field>
        <Field label={t.tries}>
          <input
            name="tries"
            type="number"
            min={1}
            max={100}
            placeholder={t.anyNumber}
            defaultValue={now?.tries ?? ""}
          />
        </Field>
      </div>
      <fieldset className="stack tight">
        <legend className="small">{t.allowed}</legend>
        {(["assistant", "rollback", "review"] as const).map((aid) => (
          <Check key={aid} name={aid} defaultChecked={now?.[aid] ?? true}>
            {t.aids[aid]}
          </Check>
        ))}
      </fieldset>
      <Field label={t.instructions}>
        <textarea name="instructions" rows={2} maxLength={4000} defaultValue={now?.instructions} />
      </Field>
    </>
  );
}

function CounselFields({ entry }: { entry: Schema<"CaseEntry"> }) {
  const home = useWords("home");
  const t = useWords("classes");
  const [witness, setWitness] = useState("");
  return (
    <>
      <Field label={t.side}>
        <select name="side">
          {entry.parties.map(({ id, role, name }) => (
            <option key={id} value={id}>
              {role.includes(name) ? role : `${role} · ${name}`}
            </option>
          ))}
        </select>
      </Field>
      <Field label={home.drill}>
        <Choice name="drill" none={home.wholeHearing} options={entry.drills} disabled={witness !== ""} />
      </Field>
      {entry.witnesses.length > 0 && (
        <Field label={home.witness}>
          <Choice
            name="witness"
            none={home.noWitness}
            options={entry.witnesses}
            value={witness}
            onChange={({ target }) => setWitness(target.value)}
          />
        </Field>
      )}
    </>
  );
}

function HearingFields({ entry }: { entry: Schema<"CaseEntry"> }) {
  const t = useWords("classes");
  const [seat, setSeat] = useState<keyof typeof t.seats>("counsel");
  return (
    <>
      {entry.witnesses.length > 0 && <Segments label={t.seat} options={t.seats} value={seat} onChange={setSeat} />}
      <div className="grid setup">
        {seat === "counsel" ? (
          <CounselFields entry={entry} />
        ) : (
          <TestifyChoice entry={entry} label={t.whichWitness} hint={t.testify} />
        )}
        <DifficultyChoice />
      </div>
    </>
  );
}

export function NewAssignment({ classId, onClose }: { classId: string; onClose: () => void }) {
  const t = useWords("classes");
  const cases = useQuery(casesQuery);
  const label = useCaseLabel(cases.data ?? []);
  const [language] = useLanguage();
  const [chosen, choose] = useState("");
  const entry = cases.data?.find(({ id }) => id === chosen);
  const set = useChange((fields: FormData) => {
    const hearing = {
      case: chosen,
      side: filled(fields, "side") ?? entry?.parties[0]?.id ?? "",
      drill: filled(fields, "drill"),
      witness: filled(fields, "testify") ?? filled(fields, "witness"),
      testify: fields.has("testify"),
      difficulty: fields.get("difficulty") as Assignment["difficulty"],
    };
    const terms = { ...hearing, ...conditionsFrom(fields) };
    return body(api.POST("/api/classes/{id}/assignments", { ...byId(classId), body: terms }));
  }, onClose);
  return (
    <Dialog
      wide
      title={t.setAssignment}
      description={t.setLead}
      confirm={t.set}
      request={set}
      onConfirm={set.mutate}
      onClose={onClose}
    >
      <Loaded query={cases}>
        {(all) => (
          <Field label={t.case}>
            <Choice
              required
              autoFocus
              name="case"
              none={t.chooseCase}
              options={all
                .toSorted((a, b) => +(b.language === language) - +(a.language === language))
                .map((each) => ({ id: each.id, title: label(each) }))}
              value={chosen}
              onChange={({ target }) => choose(target.value)}
            />
          </Field>
        )}
      </Loaded>
      {entry && <HearingFields key={entry.id} entry={entry} />}
      <ConditionFields />
    </Dialog>
  );
}

export function ChangeAssignment({ assignment, onClose }: { assignment: Assignment; onClose: () => void }) {
  const t = useWords("classes");
  const common = useWords("common");
  const change = useChange(
    (fields: FormData) =>
      body(api.PATCH("/api/assignments/{id}", { ...byId(assignment.id), body: conditionsFrom(fields) })),
    onClose,
  );
  return (
    <Dialog
      wide
      title={t.changeConditions}
      description={t.changeLead}
      confirm={common.save}
      request={change}
      onConfirm={change.mutate}
      onClose={onClose}
    >
      <ConditionFields now={assignment} />
    </Dialog>
  );
}
