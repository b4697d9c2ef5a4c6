import { useWords } from "../preferences/words";
import "./checker.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { api, body, upload } from "../api/client";
import { healthQuery } from "../api/queries";
import type { Schema, Verdict } from "../api/types";
import { Cited } from "../citations/Cited";
import { CheckedAgainst } from "../citations/SourceText";
import { Finding, lookOf, needsALook } from "../citations/verdicts";
import { MissingLaw } from "../library/MissingLaw";
import { mainTagOf, useOnLanguageChange } from "../preferences/language";
import { useTyped } from "../preferences/stored";
import { Reason } from "../reasons/Reason";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { Check, Field } from "../ui/fields";
import { Page } from "../ui/Page";
import { Failure, Notice, Waiting } from "../ui/states";
import { unwrapped } from "./layout";
import { useLeaveToSend } from "./leave";

const WORST_FIRST: Verdict[] = ["NOT_FOUND", "MISMATCH", "UNVERIFIED", "OK"];
const MOST_LOOKED_FOR = 500;

const GROUPS = { wrong: "bad", doubtful: "warn", byHand: "plain", verified: "good" } as const;

/** The services hold only U.S. law. */
const couldBeSent = ({ verdict, kind }: Schema<"Citation">) => verdict === "UNVERIFIED" && !kind.startsWith("prc");

function showInText(start: number | undefined) {
  const mark = document.querySelector<HTMLElement>(`.citation[data-start="${start}"]`);
  mark?.scrollIntoView({ block: "center" });
  mark?.focus();
}

type Props = { report: Schema<"CheckedText">; again: () => void };

function Checked({ report: { format, text, citations, summary, warnings }, again }: Props) {
  const t = useWords("checker");
  const { verdicts, flags } = useWords("verdicts");
  const groups = WORST_FIRST.map((verdict) => ({
    verdict,
    found: citations.filter((each) => each.verdict === verdict),
  }));
  const lacking = citations.filter((each) => each.verdict === "UNVERIFIED" && !needsALook(each));
  const unchecked = [...new Set(lacking.flatMap((each) => each.normalized ?? []))];
  return (
    <div className="stack">
      <div className="row" role="status">
        <h2>{t.found({ count: summary.total })}</h2>
        {groups.map(
          ({ verdict, found }) =>
            found.length > 0 && (
              <Badge key={verdict} tone={lookOf({ verdict }).tone}>
                {verdicts[verdict]} {found.length}
              </Badge>
            ),
        )}
        {summary.overruled > 0 && (
          <Badge tone="bad">
            {flags.overruled} {summary.overruled}
          </Badge>
        )}
      </div>
      {warnings?.map((warning) => (
        <Notice key={warning} tone="warn">
          <Reason reason={warning} />
        </Notice>
      ))}
      {summary.total === 0 && <Notice tone="warn">{t.none}</Notice>}
      {summary.unverified > 0 && (
        <>
          <Notice
            actions={
              <Button look="small" onClick={again}>
                {t.again}
              </Button>
            }
          >
            {t.unverified}
          </Notice>
          <MissingLaw citations={unchecked.slice(0, MOST_LOOKED_FOR)} />
        </>
      )}
      <div className="with-aside close">
        <section className="card checked-text" aria-label={t.document}>
          <div className="prose" lang={mainTagOf(text)}>
            <Cited text={format === "pdf" ? unwrapped(text) : text} citations={citations} />
          </div>
        </section>
        {summary.total > 0 && (
          <section className="card stack findings" aria-label={t.citations}>
            {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => {
              const found = citations.filter((each) => lookOf(each).tone === GROUPS[group]);
              return (
                found.length > 0 && (
                  <div key={group} className="stack tight">
                    <h3 className="eyebrow">{`${t.groups[group]} · ${found.length}`}</h3>
                    <ul className="ruled">
                      {found.map((citation, at) => (
                        <li key={at} className="stack tight">
                          <Finding citation={citation} />
                          <button type="button" className="link small" onClick={() => showInText(citation.span[0])}>
                            {t.show}
                          </button>
                        </li>
                      ))}
                    </ul>
                  </div>
                )
              );
            })}
          </section>
        )}
      </div>
    </div>
  );
}

export function CheckerPage() {
  const t = useWords("checker");
  const [text, setText] = useTyped("checker.text", "");
  const [date, setDate] = useTyped("checker.date", "");
  const [last, setLast] = useTyped<{ report: Schema<"CheckedText">; day: string } | null>("checker.report", null);
  // The report has an address of its own, so that Back leads from it to the text.
  const [search, setSearch] = useSearchParams();
  const shown = search.has("report") && last;
  const clear = () => {
    for (const empty of [setText, setDate, setLast]) empty(null);
  };
  const [maySend, answer] = useLeaveToSend();
  const offline = useQuery(healthQuery).data?.offline ?? true;
  const check = useMutation({
    mutationFn: ({ source, localOnly = !maySend }: { source: File | string; localOnly?: boolean }) =>
      typeof source === "string"
        ? body(api.POST("/api/verify", { body: { text: source, date: date || null, local_only: localOnly } }))
        : body(api.POST("/api/verify/file", upload(source, { date, local_only: String(localOnly) }))),
    onSuccess(report) {
      setLast({ report, day: date });
      if (!search.has("report")) setSearch("report");
    },
  });
  const again = (report: Schema<"CheckedText">, localOnly?: boolean) =>
    check.mutate({ source: check.data === report ? check.variables.source : report.text, localOnly });
  useOnLanguageChange(() => shown && again(shown.report, check.variables?.localOnly));
  return (
    <Page title={t.title} lead={t.lead} actions={shown && <Button onClick={() => setSearch({})}>{t.edit}</Button>}>
      {shown ? (
        <CheckedAgainst value={{ day: shown.day }}>
          {check.isPending && <Waiting>{t.checking}</Waiting>}
          <Failure error={check.error} />
          {maySend === null && !offline && shown.report.citations.some(couldBeSent) && (
            <Notice
              tone="warn"
              actions={
                <>
                  <Button
                    look="small"
                    onClick={() => {
                      answer(true);
                      again(shown.report, false);
                    }}
                  >
                    {t.send}
                  </Button>
                  <Button look="small" onClick={() => answer(false)}>
                    {t.keepLocal}
                  </Button>
                </>
              }
            >
              {t.askToSend}
            </Notice>
          )}
          <Checked report={shown.report} again={() => again(shown.report)} />
        </CheckedAgainst>
      ) : (
        <form
          className="with-aside close"
          onSubmit={(event) => {
            event.preventDefault();
            check.mutate({ source: text });
          }}
        >
          <div className="card">
            <Field label={t.text}>
              <textarea
                className="prose"
                rows={14}
                required
                lang={mainTagOf(text)}
                value={text}
                onChange={(event) => setText(event.target.value)}
              />
            </Field>
          </div>
          <div className="card stack">
            <Field label={t.date} hint={t.dateHint}>
              <input type="date" value={date} onChange={(event) => setDate(event.target.value)} />
            </Field>
            <Check checked={!!maySend} onChange={(event) => answer(event.target.checked)}>
              {t.maySend}
            </Check>
            <div className="row">
              <Button type="submit" look="primary" disabled={check.isPending}>
                {t.check}
              </Button>
              <FileButton
                label={t.upload}
                accept=".txt,.md,.docx,.pdf"
                disabled={check.isPending}
                onFile={(source) => check.mutate({ source })}
              />
              {(text || last) && (
                <Button look="quiet" onClick={clear}>
                  {t.clear}
                </Button>
              )}
            </div>
            <p className="muted fine">{t.formats}</p>
            {check.isPending && <Waiting>{t.checking}</Waiting>}
            <Failure error={check.error} />
          </div>
        </form>
      )}
    </Page>
  );
}
