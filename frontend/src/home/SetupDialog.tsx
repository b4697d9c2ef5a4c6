import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useMe } from "../account/me";
import { api, body } from "../api/client";
import { remember } from "../api/queries";
import type { Branch, Schema } from "../api/types";
import { useIdempotencyKey } from "../api/useIdempotencyKey";
import { paths } from "../app/paths";
import { tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Dialog } from "../ui/Dialog";
import { Check, Field, filled, Segments } from "../ui/fields";
import { CostEstimate } from "./CostEstimate";
import { Choice, DifficultyChoice, TestifyChoice, WitnessChoice } from "./choices";
import { useReadAhead } from "./useReadAhead";

function orderFrom(fields: FormData, id: string): Schema<"NewHearing"> {
  const number = (name: string) => (filled(fields, name) === undefined ? undefined : Number(fields.get(name)));
  return {
    case: id,
    side: filled(fields, "side"),
    testify: filled(fields, "testify"),
    preside: fields.has("preside"),
    wait: fields.has("wait"),
    also: fields.getAll("also").map(String),
    auto: fields.has("auto"),
    difficulty: filled(fields, "difficulty") as Branch["difficulty"] | undefined,
    drill: filled(fields, "drill"),
    round: filled(fields, "round"),
    start_at: filled(fields, "start_at"),
    witness: filled(fields, "witness"),
    objections: !fields.has("no_objections"),
    notes: filled(fields, "notes"),
    minutes: number("minutes"),
    seed: number("seed"),
  };
}

type Props = { entry: Schema<"CaseEntry">; side?: string | null; onClose: () => void };

export function SetupDialog({ entry, side, onClose }: Props) {
  const t = useWords("home");
  const navigate = useNavigate();
  const lang = tag(entry.language);
  const examines = entry.witnesses.length > 0;
  // Going to a witness settles where play begins, which a drill or a stage would too.
  const [witness, setWitness] = useState("");
  const [auto, setAuto] = useState(false);
  const [chosen, choose] = useState(side ?? entry.parties[0]?.id);
  const allies = entry.parties.filter((party) => chosen && party.allies.includes(chosen));
  const [seat, setSeat] = useState<keyof typeof t.seats>("counsel");
  const accounts = useMe()?.accounts;
  const watching = auto && seat === "counsel";
  useReadAhead(entry.id);
  const once = useIdempotencyKey();
  const open = useMutation({
    mutationFn: (order: Schema<"NewHearing">) =>
      body(api.POST("/api/hearings", { params: { header: once(order) }, body: order })),
    onSuccess(branch) {
      remember(branch);
      void navigate(paths.branch(branch.id));
    },
  });
  const seats = examines ? t.seats : { counsel: t.seats.counsel, judge: t.seats.judge };
  const round = entry.rounds.length > 0 && (
    <Field label={t.round}>
      <Choice name="round" none={t.noRound} options={entry.rounds} />
    </Field>
  );
  return (
    <Dialog
      wide
      title={<span lang={lang}>{entry.title}</span>}
      description={<span lang={lang}>{entry.summary}</span>}
      confirm={t.begin}
      request={open}
      onConfirm={(fields) => open.mutate(orderFrom(fields, entry.id))}
      onClose={onClose}
    >
      <Segments label={t.seat} options={seats} value={seat} onChange={setSeat} />
      {seat === "witness" && <TestifyChoice entry={entry} label={t.whichWitness} hint={t.testifyHint} />}
      {seat === "judge" && (
        <>
          <input type="hidden" name="preside" value="on" />
          <p className="muted small">{t.presideHint}</p>
          <div className="grid setup">
            <DifficultyChoice label={t.counselSkill} />
            {round}
          </div>
        </>
      )}
      {seat === "counsel" && (
        <>
          <fieldset className="sides">
            <legend>{t.side}</legend>
            <div className="grid">
              {entry.parties.map((party) => (
                <label key={party.id}>
                  <input
                    type="radio"
                    name="side"
                    value={party.id}
                    checked={party.id === chosen}
                    onChange={() => choose(party.id)}
                  />
                  <span>
                    <span className="eyebrow">{party.role.replace(` ${party.name}`, "")}</span>{" "}
                    <strong lang={lang}>{party.name}</strong>
                  </span>
                </label>
              ))}
            </div>
            {allies.map(({ id, name }) => (
              <Check key={id} name="also" value={id}>
                {t.alsoFor({ name })}
              </Check>
            ))}
            {side && <p className="muted fine">{t.otherSide}</p>}
          </fieldset>
          {examines && <WitnessChoice entry={entry} value={witness} onChange={setWitness} />}
          <div className="grid setup">
            <Field label={t.drill}>
              <Choice name="drill" none={t.wholeHearing} options={entry.drills} disabled={witness !== ""} />
            </Field>
            <DifficultyChoice />
          </div>
          {round}
          <Check name="auto" checked={auto} onChange={({ target }) => setAuto(target.checked)}>
            {t.watch}
          </Check>
        </>
      )}
      {accounts && !watching && <Check name="wait">{t.wait}</Check>}
      <CostEstimate auto={auto || seat !== "counsel"} />
      <details className="more" hidden={seat !== "counsel"}>
        <summary>{t.more}</summary>
        <div className="stack">
          <div className="grid setup">
            <Field label={t.startAt}>
              <Choice name="start_at" none={t.beginning} options={entry.stages.slice(1)} disabled={witness !== ""} />
            </Field>
            <Field label={t.minutes}>
              <input name="minutes" type="number" min={1} max={180} placeholder={t.noClock} />
            </Field>
            <Field label={t.seed}>
              <input name="seed" type="number" min={0} max={Number.MAX_SAFE_INTEGER} placeholder={t.random} />
            </Field>
          </div>
          {examines && <Check name="no_objections">{t.noObjections}</Check>}
          <Field label={t.notes} hint={t.notesHint}>
            <textarea name="notes" rows={3} />
          </Field>
        </div>
      </details>
    </Dialog>
  );
}
