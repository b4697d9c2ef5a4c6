import { CornerDownLeft } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Segments } from "../ui/fields";
import { Failure } from "../ui/states";
import type { Question } from "./queries";

type Props = {
  start: Question;
  label: string;
  action: string;
  busy: boolean;
  error: Error | null;
  /** The text is cleared only once this has succeeded. */
  onAsk: (question: Question) => Promise<unknown>;
  /** Where unsent words are kept over a reload. */
  draftKey?: string;
  children?: ReactNode;
};

export function AskForm({ start, label, action, busy, error, onAsk, draftKey, children }: Props) {
  const t = useWords("consultation");
  const [question, setQuestion] = useState({
    ...start,
    text: (draftKey && sessionStorage.getItem(draftKey)) || start.text,
  });
  const write = (text: string) => setQuestion((now) => ({ ...now, text }));
  const keptAt = useRef(draftKey);
  useEffect(() => {
    if (keptAt.current) sessionStorage.removeItem(keptAt.current);
    if (draftKey && question.text) sessionStorage.setItem(draftKey, question.text);
    keptAt.current = draftKey;
  }, [draftKey, question.text]);
  const ready = !busy && question.text.trim() !== "";
  const ask = () => {
    if (ready)
      onAsk(question).then(
        () => write(""),
        () => {},
      );
  };
  return (
    <form
      className="ask card stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        ask();
      }}
    >
      <textarea
        aria-label={label}
        placeholder={label}
        rows={3}
        // biome-ignore lint/a11y/noAutofocus: it was opened in order to change these words
        autoFocus={start.text !== ""}
        value={question.text}
        onChange={({ target }) => write(target.value)}
        onKeyDown={(event) => {
          // Safari ends a composition before it reports the Enter that did so.
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing || event.keyCode === 229) return;
          event.preventDefault();
          ask();
        }}
      />
      <div className="row">
        <Segments
          label={t.mode}
          options={t.modes}
          value={question.mode}
          onChange={(mode) => setQuestion({ ...question, mode })}
        />
        <label className="as-of small muted">
          {t.asOf}
          <input
            type="date"
            max="9999-12-31"
            value={question.date ?? ""}
            onChange={({ target }) => setQuestion({ ...question, date: target.value || null })}
          />
        </label>
        {children}
        <Button type="submit" look="primary send" icon={CornerDownLeft} disabled={!ready}>
          {action}
        </Button>
      </div>
      <Failure error={error} />
    </form>
  );
}
