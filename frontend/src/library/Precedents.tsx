import { useQuery } from "@tanstack/react-query";
import { Columns2 } from "lucide-react";
import { Link, useNavigate, useParams } from "react-router";
import { api, body, byId } from "../api/client";
import { Source } from "../citations/verdicts";
import { tagOf, useFormats } from "../preferences/language";
import { useTyped } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { Passage } from "../ui/papers";
import { Loaded } from "../ui/states";
import { Back, Results, SearchForm, useSearch } from "./searching";

const MOST_COMPARED = 12;

export function PrecedentSearch() {
  const navigate = useNavigate();
  const t = useWords("library");
  const { day } = useFormats();
  const { words } = useSearch();
  // The choice outlasts a search, so that cases found by different words can be compared.
  const [chosen, setChosen] = useTyped<string[]>("library.compared", []);
  const choose = (id: string, on: boolean) => setChosen([...chosen.filter((each) => each !== id), ...(on ? [id] : [])]);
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
                  <div className="row spread">
                    <p className="muted small">
                      {issued && day(issued)} <span lang={tagOf(note)}>{note}</span>
                    </p>
                    <Check
                      checked={chosen.includes(id)}
                      disabled={chosen.length >= MOST_COMPARED && !chosen.includes(id)}
                      onChange={({ target }) => choose(id, target.checked)}
                    >
                      {t.compare}
                    </Check>
                  </div>
                </li>
              ))}
            </Results>
          )}
        </Loaded>
      )}
      {chosen.length > 0 && (
        <div className="card row spread chosen-cases">
          <p role="status">{t.chosen({ count: chosen.length })}</p>
          <div className="row">
            <Button look="quiet" onClick={() => setChosen(null)}>
              {t.chooseAgain}
            </Button>
            <Button
              look="primary"
              icon={Columns2}
              disabled={chosen.length < 2}
              onClick={() => navigate(`compare?${new URLSearchParams(chosen.map((id) => ["id", id]))}`)}
            >
              {t.compareChosen}
            </Button>
          </div>
        </div>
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
