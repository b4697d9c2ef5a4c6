import { useQuery } from "@tanstack/react-query";
import { Link, useSearchParams } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { Source } from "../citations/verdicts";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge, type Tone } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Facts";
import { Field } from "../ui/fields";
import { Section } from "../ui/Page";
import { Passage } from "../ui/papers";
import { Loaded, Notice } from "../ui/states";
import { NothingHeld } from "./Filling";
import { Back, Elsewhere, Results, SearchForm, useSearch } from "./searching";

const ZH = "zh-CN";
const PAGE = 50;
const STATUSES = {
  有效: "inForce",
  推定有效: "presumed",
  已修改: "amended",
  已废止: "repealed",
  尚未生效: "notYet",
  未知: "unknown",
} as const;
const TONES: Partial<Record<Schema<"Status">, Tone>> = {
  有效: "good",
  推定有效: "good",
  已修改: "warn",
  已废止: "bad",
};

type Dated = Pick<
  Schema<"VersionInfo">,
  "status" | "effective_date" | "abolish_date" | "replaced_by" | "doc_no" | "url" | "note"
>;

const place = (page: string, query: Record<string, string | number | undefined>) =>
  `/library/statutes/${page}?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])))}`;

function Standing({ of }: { of: Dated }) {
  const t = useWords("library");
  const { day } = useFormats();
  return (
    <div className="row muted small">
      <Badge tone={TONES[of.status]}>{t.statuses[STATUSES[of.status]]}</Badge>
      <span>{`${t.effective} ${of.effective_date ? day(of.effective_date) : t.unknown}`}</span>
      {of.abolish_date && <span>{`· ${t.abolished} ${day(of.abolish_date)}`}</span>}
      {of.replaced_by && (
        <span>
          · {t.replacedBy} <span lang={ZH}>{of.replaced_by}</span>
        </span>
      )}
      {of.doc_no && <span lang={ZH}>· {of.doc_no}</span>}
      <Source source={of.url} />
      {of.note && <Reason reason={of.note} />}
    </div>
  );
}

export function StatuteSearch() {
  const t = useWords("library");
  const { day } = useFormats();
  const { words, date } = useSearch();
  const query = { legal_issue: words, incident_date: date, top_k: 20 };
  const found = useQuery({
    queryKey: ["library", "search", query],
    queryFn: () => body(api.GET("/api/library/search", { params: { query } })),
    enabled: words !== "",
  });
  return (
    <>
      <SearchForm label={t.statuteQuery} dated />
      {words && (
        <Loaded query={found}>
          {({ results, not_in_force = [], elsewhere, notes, as_of }) =>
            elsewhere === "empty" ? (
              <NothingHeld place="prc" />
            ) : (
              <>
                <Elsewhere reason={elsewhere} />
                {not_in_force.length > 0 && <Notice tone="warn">{t.notInForce({ day: day(as_of) })}</Notice>}
                <Results notes={not_in_force.length > 0 ? [] : notes}>
                  {[...not_in_force, ...results].map((hit, at) => (
                    <li key={at} className="stack tight">
                      <h2 lang={ZH}>
                        <Link to={place("article", { law: hit.law, article: hit.article, version: hit.version, date })}>
                          {hit.cite_as}
                        </Link>
                      </h2>
                      <Passage text={hit.content} lang={ZH} />
                      <Standing of={hit} />
                    </li>
                  ))}
                </Results>
              </>
            )
          }
        </Loaded>
      )}
    </>
  );
}

export function Article() {
  const t = useWords("library");
  const [search] = useSearchParams();
  const { date } = useSearch();
  const version = Number(search.get("version")) || undefined;
  const query = {
    law: search.get("law") ?? "",
    article: search.get("article") ?? undefined,
    version,
    incident_date: date,
  };
  const reading = useQuery({
    queryKey: ["library", "article", query],
    queryFn: () => body(api.GET("/api/library/article", { params: { query: { ...query, in_full: true } } })),
  });
  return (
    <div className="stack">
      <Back />
      <Loaded query={reading}>
        {(article) => (
          <div className="stack loose">
            <article className="card stack">
              <h2 lang={ZH}>{article.cite_as}</h2>
              <Standing of={article} />
              <Passage text={article.content} lang={ZH} />
              <Facts
                rows={[
                  [
                    t.related,
                    article.related.length > 0 && (
                      <span key="related" className="row" lang={ZH}>
                        {article.related.map((cited) => (
                          <Link
                            key={cited}
                            to={place(
                              "article",
                              cited.startsWith("第")
                                ? { law: article.law, article: cited, version: article.version }
                                : { law: cited, date },
                            )}
                          >
                            {cited}
                          </Link>
                        ))}
                      </span>
                    ),
                  ],
                ]}
              />
              <Link className="link small" to={place("instrument", { version: article.version })}>
                {t.whole}
              </Link>
            </article>
            {article.versions.length > 1 && (
              <Section title={t.versions}>
                <ol className="card ruled">
                  {article.versions.map(({ source, article: number, content, edits }, at) => (
                    <li key={at} className="stack tight">
                      <h3 lang={ZH}>{`${source.name} ${number}`}</h3>
                      <Standing of={source} />
                      <p className="prose" lang={ZH}>
                        {edits.length === 0 && content}
                        {edits.map(({ change, text }, part) => {
                          const Tag = ({ kept: "span", added: "ins", removed: "del" } as const)[change];
                          return <Tag key={part}>{text}</Tag>;
                        })}
                      </p>
                    </li>
                  ))}
                </ol>
              </Section>
            )}
          </div>
        )}
      </Loaded>
    </div>
  );
}

export function Instrument() {
  const t = useWords("library");
  const [search, setSearch] = useSearchParams();
  const [version, start] = [Number(search.get("version")), Number(search.get("start")) || 0];
  const reading = useQuery({
    queryKey: ["library", "instrument", version, start],
    queryFn: () => body(api.GET("/api/library/instrument", { params: { query: { version, start, limit: PAGE } } })),
  });
  const turnTo = (to: number) =>
    setSearch({ version: String(version), start: String(Math.max(to, 0)) }, { replace: true });
  return (
    <div className="stack">
      <Back />
      <Loaded query={reading}>
        {(law) => (
          <article className="card stack">
            <h2 lang={ZH}>{law.name}</h2>
            <Standing of={law} />
            {law.contents.length > 1 && (
              <Field label={t.contents}>
                <select
                  lang={ZH}
                  value={law.contents.findLast((each) => each.start <= start)?.start}
                  onChange={(event) => turnTo(Number(event.target.value))}
                >
                  {law.contents.map((section, at) => (
                    <option key={at} value={section.start}>
                      {section.heading}
                    </option>
                  ))}
                </select>
              </Field>
            )}
            {law.provisions.map(({ article, content }, at) => (
              <p key={at} className="prose" lang={ZH}>
                <Link to={place("article", { law: law.law, article, version })}>{article}</Link> {content}
              </p>
            ))}
            <div className="row spread">
              <Button disabled={start === 0} onClick={() => turnTo(start - PAGE)}>
                {t.previous}
              </Button>
              <Button disabled={start + PAGE >= law.total} onClick={() => turnTo(start + PAGE)}>
                {t.next}
              </Button>
            </div>
          </article>
        )}
      </Loaded>
    </div>
  );
}
