import { useQuery } from "@tanstack/react-query";
import { Link, useParams } from "react-router";
import { api, body, byId } from "../api/client";
import { Source } from "../citations/verdicts";
import { tagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Passage } from "../ui/papers";
import { Loaded } from "../ui/states";
import { Back, Results, SearchForm, useSearch } from "./searching";

export function PrecedentSearch() {
  const t = useWords("library");
  const { day } = useFormats();
  const { words } = useSearch();
  const found = useQuery({
    queryKey: ["library", "precedents", words],
    queryFn: () => body(api.GET("/api/library/precedents", { params: { query: { query: words, top_k: 20 } } })),
    enabled: words !== "",
  });
  return (
    <>
      <SearchForm label={t.precedentQuery} />
      {words && (
        <Loaded query={found}>
          {({ results, notes }) => (
            <Results notes={notes}>
              {results.map(({ id, cite_as, summary, issued, note }) => (
                <li key={id} className="stack tight">
                  <h2 lang="zh-CN">
                    <Link to={encodeURIComponent(id)}>{cite_as}</Link>
                  </h2>
                  <Passage text={summary} lang="zh-CN" />
                  <p className="muted small">
                    {issued && day(issued)} <span lang={tagOf(note)}>{note}</span>
                  </p>
                </li>
              ))}
            </Results>
          )}
        </Loaded>
      )}
    </>
  );
}

export function Precedent() {
  const t = useWords("library");
  const { id = "" } = useParams();
  const reading = useQuery({
    queryKey: ["library", "precedent", id],
    queryFn: () => body(api.GET("/api/library/precedents/{id}", byId(id))),
  });
  return (
    <div className="stack">
      <Back />
      <Loaded query={reading}>
        {(decision) => (
          <article className="card stack">
            <h2 lang="zh-CN">{decision.title}</h2>
            <Source source={decision.url} />
            {(Object.keys(t.sections) as (keyof typeof t.sections)[]).map(
              (part) =>
                !!decision[part]?.length && (
                  <div key={part} className="stack tight">
                    <h3 className="eyebrow">{t.sections[part]}</h3>
                    <Passage text={decision[part].join("\n")} lang="zh-CN" />
                  </div>
                ),
            )}
          </article>
        )}
      </Loaded>
    </div>
  );
}
