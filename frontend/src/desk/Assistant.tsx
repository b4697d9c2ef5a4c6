import { Cited } from "../citations/Cited";
import { useCommand } from "../courtroom/useCommand";
import { useStored } from "../preferences/stored";
import { Brain, Fallback } from "../transcript/TurnEntry";
import { Button } from "../ui/Button";
import { sendOnEnter } from "../ui/keys";
import { Failure, Waiting } from "../ui/states";
import type { TabProps } from "./tab";
import { useWords } from "./words";

export function Assistant({ branch, at, lang }: TabProps) {
  const t = useWords();
  const command = useCommand(branch);
  const [question, setQuestion] = useStored(`question.${branch.id}`, "");
  const ask = () => {
    if (!command.isPending) command.mutate({ route: "advice", text: question }, { onSuccess: () => setQuestion(null) });
  };
  return (
    <div className="stack">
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
      {command.isPending && <Waiting>{t.advising}</Waiting>}
      <Failure error={command.error} />
      <div className="stack" aria-live="polite">
        {branch.advice
          .map((advice, number) => ({ ...advice, number }))
          .filter((advice) => advice.after <= at)
          .reverse()
          .map((advice) => (
            <article key={advice.number} className="card advice stack tight">
              <div className="row">
                <strong>{advice.question || t.whatNow}</strong>
                <span className="muted fine">{t.after(advice.after)}</span>
                <Brain brain={advice.brain} />
              </div>
              <div className="prose" lang={lang}>
                <Cited text={advice.text} citations={advice.citations} />
              </div>
              <Fallback reason={advice.fallback} />
            </article>
          ))}
      </div>
    </div>
  );
}
