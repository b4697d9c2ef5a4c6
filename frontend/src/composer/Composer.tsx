import { useWords } from "../preferences/words";
import "./composer.css";
import { CornerDownLeft, MessageSquareText, PenLine } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Branch, Desk, Schema } from "../api/types";
import { ObjectionClock, useRising } from "../company/Company";
import { may } from "../courtroom/may";
import { Stop } from "../courtroom/Stop";
import { tag } from "../preferences/language";
import { Statements } from "../statements/Statements";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { sendOnEnter } from "../ui/keys";
import { Failure, Notice, Waiting } from "../ui/states";
import { TalkBar } from "../voice/TalkBar";
import { useDictation } from "../voice/useDictation";
import { Clock, useDrillClock } from "./Clock";
import { MoveChips } from "./MoveChips";
import { AutoPass, ObjectionBar } from "./ObjectionBar";
import { nothingFurther } from "./stock";
import { type Speech, useSpeech } from "./useSpeech";

type Props = {
  branch: Branch;
  desk?: Desk;
  /** Null while someone else has the floor. The box stays, so that the user keeps their place in it. */
  prompt: Schema<"Prompt"> | null;
  meanwhile: ReactNode;
  onSkip: () => void;
  onEnd: () => void;
  onSpoken: () => void;
};

function Warnings({ speech, branch }: { speech: Speech; branch: string }) {
  const t = useWords("composer");
  return (
    <>
      {speech.concessions.length > 0 && <Notice tone="warn">{t.concession}</Notice>}
      {speech.blocked.map(({ move, reason }, at) => (
        <Notice key={at} tone="warn">
          <span>
            <s>{move.label}</s> {reason}
          </span>
        </Notice>
      ))}
      {speech.held && <Notice>{speech.careful ? t.reread : t.held}</Notice>}
      {(speech.drafting || speech.readingClosely) && (
        <div className="row spread">
          <Waiting>{speech.drafting ? t.drafting : t.reading}</Waiting>
          <Stop branch={branch} />
        </div>
      )}
      {speech.wouldStaySilent && <Notice>{t.wouldStaySilent}</Notice>}
    </>
  );
}

export function Composer({ branch, desk, prompt, meanwhile, onSkip, onEnd, onSpoken }: Props) {
  const t = useWords("composer");
  const lang = tag(branch.language);
  const box = useRef<HTMLTextAreaElement>(null);
  const hasFloor = prompt !== null;
  const speech = useSpeech(branch, hasFloor, onSpoken);
  const drillSeconds = useDrillClock(branch, prompt?.seconds === null);
  const voice = useDictation(branch, prompt, speech, () => rest());
  const seconds = prompt?.seconds == null ? drillSeconds : prompt.seconds - voice.elapsed;
  const witness = desk?.witnesses.find(
    ({ person }) => prompt?.act === "examine" && person.id === prompt.witness,
  )?.person;
  const examining = prompt?.act === "examine";
  const arguing = branch.role === "counsel";
  const invitation = examining ? t.placeholderExamining : arguing ? t.placeholder : t.placeholderAnswering;
  const [toObject, rise] = [branch.company?.seconds ?? null, useRising(branch)];
  const canRest = branch.moves_on_offer.some((move) => move.kind === "rest");
  const [askedAt, setAskedAt] = useState<string>();
  const idle = !hasFloor || speech.busy;

  // Focus is taken only from nowhere, and not where it would raise a phone's keyboard.
  useEffect(() => {
    const lost = document.activeElement === document.body || document.activeElement?.matches(".composer :disabled");
    if (!idle && lost && matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, [idle]);

  const rest = () => {
    if (!prompt) return;
    speech.send({ text: prompt.silent ? "" : nothingFurther(branch.language, prompt.act), moves: [{ kind: "rest" }] });
  };
  // While the other side examines, the box may hold words for a later turn, which passing does not waive.
  const waives = speech.written && (!prompt?.silent || !speech.current || speech.moves.length > 0);
  const restLabel = prompt?.silent ? t.letItPass : prompt?.act === "challenge" ? t.noObjection : t.nothingFurther;
  const enter = () => {
    if (!prompt) onSkip();
    else if (voice.talking || voice.transcribing) voice.finish();
    else if (speech.written) speech.send("draft");
    else if (prompt.silent && speech.moves.length === 0) rest();
  };
  const end = (
    <Button look="small" onClick={onEnd}>
      {t.end}
    </Button>
  );

  return (
    <div className="composer stack tight" data-task={prompt?.task} data-act={prompt?.act} data-written={speech.written}>
      {prompt ? (
        <div className="prompt row top spread">
          <p role="status">
            <strong>{witness ? `${prompt.title} · ${witness.name}` : prompt.title}</strong>{" "}
            <span className="instruction">{prompt.text}</span>
          </p>
          {prompt.turns_left > 1 && <span className="muted figures">{t.turnsLeft({ count: prompt.turns_left })}</span>}
          {prompt.turns_left === 1 && examining && <span className="muted">{t.lastTurn}</span>}
          {toObject !== null && <ObjectionClock seconds={toObject} />}
          {seconds !== null && (
            <Clock seconds={seconds} label={prompt.seconds === null ? t.drillClock : t.courtClock} />
          )}
        </div>
      ) : (
        <div className="prompt">{meanwhile}</div>
      )}
      {prompt?.seconds === null && drillSeconds !== null && drillSeconds <= 0 && (
        <Notice tone="warn" actions={end}>
          {t.timeUp}
        </Notice>
      )}
      {voice.on && <TalkBar voice={voice} prompt={prompt} />}
      {prompt?.silent && <ObjectionBar objections={prompt.objections} speech={speech} />}
      <div className="speech-box">
        <textarea
          ref={box}
          className="prose"
          lang={lang}
          rows={2}
          aria-label={t.speech}
          placeholder={prompt ? (prompt.silent ? t.placeholderSilent : invitation) : t.placeholderWaiting}
          value={speech.text}
          onChange={(event) => {
            speech.setText(event.target.value);
            rise();
          }}
          onKeyDown={sendOnEnter(enter)}
        />
        {prompt && <Statements statements={speech.statements} lang={lang} live />}
        {prompt && arguing ? (
          <MoveChips
            speech={speech}
            offered={branch.moves_on_offer}
            formality={prompt.act === "formality" || prompt.act === "last_words"}
          />
        ) : (
          <div className="chips" />
        )}
      </div>
      <div className="composer-foot stack tight">
        {prompt && <Warnings speech={speech} branch={branch.id} />}
        <Failure error={speech.error} />
        <div className="row composer-actions">
          {may(branch, "assistant") && (
            <>
              <Button look="quiet small" icon={PenLine} disabled={idle} onClick={speech.draftForMe}>
                {t.draft}
              </Button>
              <Button
                look="quiet small"
                icon={MessageSquareText}
                disabled={idle}
                onClick={() => speech.send({ delegate: true })}
              >
                {t.delegate}
              </Button>
            </>
          )}
          {prompt?.silent && toObject === null && (
            <AutoPass
              key={branch.cursor}
              waiting={!idle && !voice.engaged && !speech.written && !speech.error}
              onPass={rest}
            />
          )}
          <div className="row">
            {arguing && (
              <Button
                look={prompt?.silent && !speech.written ? "primary" : ""}
                disabled={idle || !canRest}
                onClick={waives ? () => setAskedAt(branch.cursor) : rest}
              >
                {restLabel}
              </Button>
            )}
            <Button look="primary" icon={CornerDownLeft} disabled={idle || !speech.written} onClick={enter}>
              {t.send}
            </Button>
          </div>
        </div>
      </div>
      {askedAt === branch.cursor && (
        <Dialog
          title={t.unsentTitle}
          description={t.unsentLead({ label: restLabel })}
          confirm={t.goOnWithout}
          onConfirm={() => {
            setAskedAt(undefined);
            rest();
          }}
          onClose={() => setAskedAt(undefined)}
        />
      )}
    </div>
  );
}
