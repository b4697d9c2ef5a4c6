import { useState } from "react";
import { Cited } from "../citations/Cited";
import { Stop, unlessStopped } from "../courtroom/Stop";
import { useCommand } from "../courtroom/useCommand";
import { mainTagOf } from "../preferences/language";
import { useTyped } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { Brain, Fallback } from "../transcript/TurnEntry";
import { Button } from "../ui/Button";
import { Segments } from "../ui/fields";
import { sendOnEnter } from "../ui/keys";
import { Failure, Waiting } from "../ui/states";
import { Memories } from "./Memories";
import type { TabProps } from "./tab";

function Advice({ branch, at }: TabProps) {
  const t = useWords("desk");
  const command = useCommand(branch);
  const [question, setQuestion] = useTyped(`question.${branch.id}`, "");
  const ask = () => {
    if (!command.isPending) command.mutate({ route: "advice", text: question }, { onSuccess: () => setQuestion(null) });
  };
  return (
    <>
      <p className="muted fine">{t.assistantLead}</p>
      <textarea
        rows={2}
        aria-label={t.question}
        placeholder={t.questionPlaceholder}
        value={question}
        onChange={(event) => setQuestion(event.target.value)}
        onKeyDown={sendOnEnter(ask)}
      />
      <Button look="primary" disabled={command.isPending || at < branch.turns.length} onClick={ask}>
        {question.trim() ? t.ask : t.whatNow}
      </Button>
      {at < branch.turns.length && <p className="muted fine">{t.onlyLive}</p>}
      {command.isPending && (
        <div className="row spread">
          <Waiting>{t.advising}</Waiting>
          <Stop branch={branch.id} />
        </div>
      )}
      <Failure error={unlessStopped(command.error)} />
      <div className="stack" aria-live="polite">
        {branch.advice
          .map((advice, number) => ({ ...advice, number }))
          .filter((advice) => advice.after <= at)
          .reverse()
          .map((advice) => (
            <article key={advice.number} className="card advice stack tight">
              <div className="row">
                <strong>{advice.question || t.whatNow}</strong>
                <span className="muted fine">{t.after({ turns: advice.after })}</span>
                <Brain brain={advice.brain} />
              </div>
              <div className="prose" lang={mainTagOf(advice.text)}>
                <Cited text={advice.text} citations={advice.citations} />
              </div>
              <Fallback reason={advice.fallback} />
            </article>
          ))}
      </div>
    </>
  );
}

export function Assistant(props: TabProps) {
  const t = useWords("desk");
  const [part, setPart] = useState<keyof typeof t.assistantParts>("advice");
  return (
    <div className="stack">
      <Segments label={t.tabs.assistant} options={t.assistantParts} value={part} onChange={setPart} />
      {part === "advice" ? <Advice {...props} /> : <Memories {...props} />}
    </div>
  );
}
