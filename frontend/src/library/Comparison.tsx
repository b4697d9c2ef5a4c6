import { useQuery } from "@tanstack/react-query";
import { Columns2 } from "lucide-react";
import { Form, Link, useSearchParams } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge, type Tone } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Section } from "../ui/Page";
import { Passage } from "../ui/papers";
import { Loaded } from "../ui/states";
import { Back, Notes } from "./searching";

const ZH = "zh-CN";
type Compared = Schema<"tools_gateway__prc__cases__results__Comparison">;
type Row = Compared["matrix"][number];
const TONES: Record<Row["leaning"], Tone> = { granted: "good", refused: "bad", mixed: "warn", unclear: "plain" };

function Part({ title, text }: { title: string; text: string }) {
  if (!text) return null;
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{title}</h3>
      <Passage text={text} lang={ZH} />
    </div>
  );
}

function Case({ row }: { row: Row }) {
  const t = useWords("library");
  const { day } = useFormats();
  return (
    <article className="card stack">
      <h2 lang={ZH}>
        <Link to={`/library/precedents/${encodeURIComponent(row.id)}`}>{row.cite_as}</Link>
      </h2>
      <p className="row muted small">
        <Badge tone={TONES[row.leaning]}>{t.leanings[row.leaning]}</Badge>
        {row.issued && day(row.issued)}
        {row.note && <Reason reason={row.note} />}
      </p>
      <Part title={t.onThePoint} text={row.holding} />
      <Part title={t.sections.reasoning} text={row.reasons.join("\n")} />
      <Part title={t.sections.result} text={row.result} />
      <Part title={t.sections.statutes} text={row.statutes.join("\n")} />
    </article>
  );
}

function Relations({ title, of, among }: { title: string; of: Compared["conflicts"]; among: Row[] }) {
  const name = (id: string) => among.find((row) => row.id === id)?.cite_as.split("：")[0];
  if (of.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="card ruled">
        {of.map(({ between, point }, at) => (
          <li key={at}>
            {among.length > 2 && (
              <p className="muted small" lang={ZH}>
                {between.map(name).join(" · ")}
              </p>
            )}
            <Reason reason={point} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The cases and the point live in the address, so that a comparison can be kept or shared. */
export function Comparison() {
  const t = useWords("library");
  const [search] = useSearchParams();
  const asked = { precedent_ids: search.getAll("id"), focus_point: search.get("focus")?.trim() || null };
  const compared = useQuery({
    queryKey: ["library", "comparison", asked],
    queryFn: () => body(api.POST("/api/library/comparisons", { body: asked })),
  });
  return (
    <div className="stack">
      <Back />
      <Loaded query={compared}>
        {({ focus_point, matrix, conflicts, agreements, notes }) => (
          <>
            <Form key={focus_point} className="search" replace>
              <Field label={t.focus}>
                <input name="focus" type="search" lang={ZH} defaultValue={focus_point} />
              </Field>
              {asked.precedent_ids.map((id) => (
                <input key={id} type="hidden" name="id" value={id} />
              ))}
              <Button type="submit" look="primary" icon={Columns2}>
                {t.compare}
              </Button>
            </Form>
            <Relations title={t.conflicts} of={conflicts} among={matrix} />
            <Relations title={t.agreements} of={agreements} among={matrix} />
            <div className="compared-cases hits">
              {matrix.map((row) => (
                <Case key={row.id} row={row} />
              ))}
            </div>
            <Notes notes={notes} />
          </>
        )}
      </Loaded>
    </div>
  );
}
