import { ArrowLeft, Search } from "lucide-react";
import type { ReactNode } from "react";
import { Form, useNavigate, useSearchParams } from "react-router";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Empty, Notice } from "../ui/states";

/** A search lives in the address, so that Back returns to its results. */
export function useSearch() {
  const [search] = useSearchParams();
  return { words: search.get("q")?.trim() ?? "", date: search.get("date") || undefined };
}

export function SearchForm({ label, dated }: { label: string; dated?: boolean }) {
  const t = useWords("library");
  const { words, date } = useSearch();
  return (
    <Form key={words + date} className="search">
      <Field label={label}>
        <input name="q" type="search" required defaultValue={words} />
      </Field>
      {dated && (
        <Field label={t.date}>
          <input name="date" type="date" defaultValue={date} />
        </Field>
      )}
      <Button type="submit" look="primary" icon={Search}>
        {t.search}
      </Button>
    </Form>
  );
}

export function Notes({ notes }: { notes: string[] }) {
  // A note on the fields of the reply is meant for a program.
  return notes
    .filter((note) => !note.includes("`cite_as`"))
    .map((note) => (
      <Notice key={note}>
        <Reason reason={note} />
      </Notice>
    ));
}

/** Says that the results below are only the nearest, and why. */
export function Elsewhere({ reason }: { reason?: string | null }) {
  const t = useWords("library");
  return reason ? <Notice tone="warn">{t.elsewhere[reason]}</Notice> : null;
}

export function Results({ notes, children }: { notes: string[]; children: ReactNode[] }) {
  const t = useWords("library");
  return (
    <div className="stack">
      {children.length > 0 ? (
        <ol className="card ruled hits">{children}</ol>
      ) : (
        <Empty title={t.noResults}>{t.noResultsLead}</Empty>
      )}
      <Notes notes={notes} />
    </div>
  );
}

export function Back() {
  const navigate = useNavigate();
  return (
    <Button look="small" icon={ArrowLeft} onClick={() => navigate(-1)}>
      {useWords("library").back}
    </Button>
  );
}
