import "./company.css";
import { useMutation } from "@tanstack/react-query";
import { Fragment, useState } from "react";
import { api, body, byId } from "../api/client";
import type { Branch, Chip, Schema } from "../api/types";
import { useCommand } from "../courtroom/useCommand";
import { tag } from "../preferences/language";
import { useTyped } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { TurnLink } from "../transcript/TurnLink";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Passage } from "../ui/papers";
import { Failure, Notice } from "../ui/states";

type Weights = Record<string, number>;
type WeighingProps = { points: Schema<"ToWeigh">[]; weights: Weights; lang: string; onChange: (all: Weights) => void };

function Weighing({ points, weights, lang, onChange }: WeighingProps) {
  const t = useWords("company");
  return points.map(({ point, issue, party, title, turn, weight, argued }, at) => (
    <Fragment key={point}>
      {issue !== points[at - 1]?.issue && (
        <p className="eyebrow" lang={lang}>
          {issue}
        </p>
      )}
      <div className="weighing">
        <span>
          <span className="muted">{argued ? party : t.unargued({ party })} ·</span> <span lang={lang}>{title}</span>{" "}
          <TurnLink index={turn} />
        </span>
        <input
          type="range"
          min={0}
          max={10}
          aria-label={title}
          value={weights[point] ?? weight}
          onChange={({ target }) => onChange({ ...weights, [point]: target.valueAsNumber })}
        />
        <strong>{weights[point] ?? weight}</strong>
      </div>
    </Fragment>
  ));
}

type Props = { branch: Branch; prompt: Schema<"Prompt">; onSpoken: () => void };

/** The turn of a person on the bench: a ruling, a question to counsel, or the decision. */
export function Bench({ branch, prompt: { act, title, text: lead, to_rule_on, to_weigh }, onSpoken }: Props) {
  const t = useWords("company");
  const { prevails } = useWords("transcript");
  const command = useCommand(branch);
  const { id, cursor } = branch;
  const lang = tag(branch.language);
  const [text, setText] = useTyped(`bench.${id}.${cursor}`, "");
  const [weights, setWeights] = useTyped<Weights>(`weights.${id}.${cursor}`, {});
  const [picked, setPicked] = useState<Record<number, Chip>>({});
  const [deciding, asking] = [act === "decide", act === "inquire"];
  // One click gives a lone ruling. Several, a question or a decision are sent together.
  const atOnce = to_rule_on.length === 1 && !deciding && !asking;
  const moves: Chip[] = [
    ...Object.values(picked),
    ...Object.entries(weights).map(([point, weight]) => ({ kind: "weigh", point, weight })),
  ];
  const send = (order: Omit<Schema<"NewTurn">, "cursor">) =>
    command.mutate(
      { route: "turns", ...order },
      {
        onSuccess() {
          setText(null);
          setWeights(null);
          onSpoken();
        },
      },
    );
  const preview = useMutation({
    mutationFn: () => body(api.POST("/api/branches/{id}/read", { ...byId(id), body: { cursor, text, moves } })),
  });
  const busy = command.isPending || preview.isPending;
  const unruled = asking ? !text.trim() : !deciding && to_rule_on.some((_, at) => !picked[at]);
  const [addressee, ...others] = to_rule_on[0]?.options ?? [];
  const asked = addressee?.label && others.length === 0 ? t.questionFor({ party: addressee.label }) : t.question;
  const words = (
    <textarea
      rows={2}
      lang={lang}
      aria-label={asking ? asked : t.reasons}
      placeholder={asking ? asked : t.reasons}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
  const rulings = to_rule_on.map(
    ({ about, options }, at) =>
      (!asking || options.length > 1) && (
        <fieldset key={about} className="rulings row" disabled={busy}>
          <legend className="small" lang={about ? lang : undefined}>
            {about || t.askWhom}
          </legend>
          {options.map((option, place) => (
            <Button
              key={option.label}
              aria-pressed={atOnce ? undefined : picked[at] ? picked[at].label === option.label : asking && !place}
              onClick={() => (atOnce ? send({ text, moves: [option] }) : setPicked({ ...picked, [at]: option }))}
            >
              {option.label}
            </Button>
          ))}
        </fieldset>
      ),
  );
  return (
    <div className="bench stack tight" data-act={act}>
      <div className="prompt row top">
        <p role="status">
          <strong>{title}</strong> {lead}
        </p>
      </div>
      <Weighing points={to_weigh} weights={weights} lang={lang} onChange={setWeights} />
      {rulings}
      {words}
      <Failure error={preview.data ? null : (command.error ?? preview.error)} />
      <div className="row spread bench-actions">
        <Button look="quiet small" disabled={busy} onClick={() => send({ delegate: true })}>
          {t.leaveToMoot}
        </Button>
        <div className="row">
          {asking && (
            <Button look={unruled ? "primary" : ""} disabled={busy} onClick={() => send({ moves: [{ kind: "rest" }] })}>
              {t.noQuestion}
            </Button>
          )}
          {!atOnce && (
            <Button
              look="primary"
              disabled={busy || unruled}
              onClick={() => (deciding ? preview.mutate() : send({ text, moves }))}
            >
              {deciding ? t.readDecision : asking ? t.ask : t.rule}
            </Button>
          )}
        </div>
      </div>
      {preview.data && (
        <Dialog
          wide
          title={t.yourDecision}
          description={t.decisionLead}
          confirm={t.deliver}
          request={command}
          onConfirm={() => send({ text, moves })}
          onClose={preview.reset}
        >
          {preview.data.prevails && (
            <Notice>
              {prevails} <strong lang={lang}>{preview.data.prevails}</strong>
            </Notice>
          )}
          <div tabIndex={0}>
            <Passage text={preview.data.text} lang={lang} />
          </div>
        </Dialog>
      )}
    </div>
  );
}
