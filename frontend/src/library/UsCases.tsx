import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Link, useSearchParams } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { Source } from "../citations/verdicts";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Passage } from "../ui/papers";
import { Loaded } from "../ui/states";
import { Back, Notes, Results } from "./searching";

function Standing({ of: { citations, court, decided, overruled_by } }: { of: Schema<"CaseSummary"> }) {
  const t = useWords("library");
  return (
    <p className="row muted small">
      <span lang="en">{[...citations, court, decided.slice(0, 4)].filter(Boolean).join(" · ")}</span>
      {overruled_by.length > 0 && <Badge tone="bad">{t.overruledBy({ by: overruled_by.join("; ") })}</Badge>}
    </p>
  );
}

export function UsCaseSearch({ words }: { words: string }) {
  const found = useQuery({
    queryKey: ["library", "us-cases", words],
    queryFn: () => body(api.GET("/api/library/us/decisions", { params: { query: { query: words } } })),
  });
  return (
    <Loaded query={found}>
      {({ results, gaps = [] }) => (
        <Results notes={gaps}>
          {results.map((each, at) => (
            <li key={at} className="stack tight">
              <h2 lang="en">
                {each.citations[0] ? (
                  <Link to={`case?${new URLSearchParams({ citation: each.citations[0] })}`}>{each.name}</Link>
                ) : (
                  each.name
                )}
              </h2>
              {each.excerpt && <Passage text={each.excerpt} lang="en" />}
              <Standing of={each} />
            </li>
          ))}
        </Results>
      )}
    </Loaded>
  );
}

function Opinion({ citation, first }: { citation: string; first: Schema<"OpinionText"> }) {
  const t = useWords("library");
  const { opinions } = useWords("verdicts");
  const reading = useInfiniteQuery({
    queryKey: ["library", "us-opinion", citation, first.index],
    async queryFn({ pageParam: offset }) {
      const query = { citation, opinion: first.index, offset };
      return (await body(api.GET("/api/library/us/decision", { params: { query } }))).opinions[0];
    },
    initialData: { pages: [first], pageParams: [0] },
    initialPageParam: 0,
    getNextPageParam: (last) => last?.next_offset,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <div className="stack tight">
      <h3 className="eyebrow">{[opinions[first.kind], first.author].filter(Boolean).join(" · ") || t.opinion}</h3>
      <Passage text={reading.data.pages.map((page) => page?.text).join("")} lang="en" />
      {reading.hasNextPage && <Button onClick={() => reading.fetchNextPage()}>{t.readOn}</Button>}
    </div>
  );
}

export function UsCase() {
  const citation = useSearchParams()[0].get("citation") ?? "";
  const reading = useQuery({
    queryKey: ["library", "us-case", citation],
    queryFn: () => body(api.GET("/api/library/us/decision", { params: { query: { citation } } })),
  });
  const t = useWords("library");
  return (
    <div className="stack">
      <Back />
      <Loaded query={reading}>
        {({ case: summary, source, opinions, gaps = [] }) => (
          <article className="card stack">
            <h2 lang="en">{summary.name}</h2>
            <Standing of={summary} />
            <Source source={summary.url ?? source} />
            {opinions.length === 0 && <Notes notes={[t.noOpinion, ...gaps]} />}
            {opinions.map((opinion) => (
              <Opinion key={opinion.index} citation={citation} first={opinion} />
            ))}
          </article>
        )}
      </Loaded>
    </div>
  );
}
