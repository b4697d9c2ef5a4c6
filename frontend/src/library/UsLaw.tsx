import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { Link, useSearchParams } from "react-router";
import { api, body } from "../api/client";
import { Source } from "../citations/verdicts";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Passage } from "../ui/papers";
import { Failure, Loaded } from "../ui/states";
import { NothingHeld } from "./Filling";
import { JobProgress, useCollections, useFetching } from "./fetching";
import { Back, Elsewhere, Notes, Results, SearchForm, useSearch } from "./searching";
import { UsCaseSearch } from "./UsCases";

const A_CASE = /^(?:\S+ ){1,8}vs?\.? \S|^(?:in re|ex parte) /i;

function FetchOne({ collection }: { collection: string }) {
  const t = useWords("library");
  const fetching = useFetching();
  if (useCollections().data?.offline) return null;
  return (
    <div className="stack tight">
      <div className="row">
        <Button
          icon={Download}
          disabled={!fetching.isIdle && !fetching.isError}
          onClick={() => fetching.mutate([collection])}
        >
          {t.fetchMissing}
        </Button>
      </div>
      {fetching.data?.map(({ id }) => (
        <JobProgress key={id} id={id} />
      ))}
      <Failure error={fetching.error} />
    </div>
  );
}

function Edition({ status, edition }: { status?: string | null; edition?: string | null }) {
  const t = useWords("library");
  return (
    <p className="muted small">
      {status && (
        <Badge tone={status === "in force" ? "good" : "bad"}>{t.usStatuses[status.replace(" ", "-")] ?? status}</Badge>
      )}{" "}
      <Reason reason={edition ?? ""} />
    </p>
  );
}

export function UsSearch() {
  const t = useWords("library");
  const { words } = useSearch();
  const found = useQuery({
    queryKey: ["library", "us", words],
    queryFn: () => body(api.GET("/api/library/us/search", { params: { query: { query: words } } })),
    enabled: words !== "" && !A_CASE.test(words),
  });
  return (
    <>
      <SearchForm label={t.usQuery} />
      {A_CASE.test(words) && <UsCaseSearch words={words} />}
      {words && !A_CASE.test(words) && (
        <Loaded query={found}>
          {({ results, matched_by, elsewhere, collection, notes = [], gaps = [] }) =>
            matched_by === "citation" && results.length === 0 && gaps.length === 0 ? (
              <UsCaseSearch words={words} />
            ) : elsewhere === "empty" ? (
              <NothingHeld place="us" />
            ) : (
              <>
                <Elsewhere reason={elsewhere} />
                {collection && <FetchOne collection={collection} />}
                <Results notes={[...notes, ...gaps]}>
                  {results.map(({ citation, heading, excerpt, status, edition }) => (
                    <li key={citation} className="stack tight" lang="en">
                      <h2>
                        <Link to={`text?${new URLSearchParams({ citation })}`}>{citation}</Link> {heading}
                      </h2>
                      <Passage text={excerpt ?? ""} lang="en" />
                      <Edition status={status} edition={edition} />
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

export function UsText() {
  const t = useWords("library");
  const { day } = useFormats();
  const citation = useSearchParams()[0].get("citation") ?? "";
  const reading = useInfiniteQuery({
    queryKey: ["library", "us-text", citation],
    queryFn: ({ pageParam: offset }) =>
      body(api.GET("/api/library/us/text", { params: { query: { citation, offset } } })),
    initialPageParam: 0,
    getNextPageParam: (last) => last.next_offset,
    select: ({ pages }) => pages[0] && { ...pages[0], text: pages.map((page) => page.text).join("") },
  });
  return (
    <div className="stack">
      <Back />
      <Loaded query={reading}>
        {(law) =>
          law && (
            <article className="card stack">
              <h2 lang="en">{`${law.citation} ${law.heading}`}</h2>
              <div className="row">
                <Edition status={law.status} edition={law.edition} />
                {law.current_to && <span className="muted small">{`· ${t.currentTo} ${day(law.current_to)}`}</span>}
                <Source source={law.url} />
                {law.official_url && (
                  <a className="small" href={law.official_url} target="_blank" rel="noreferrer">
                    {t.officialText}
                  </a>
                )}
              </div>
              <Notes notes={[...(law.notes ?? []), ...(law.gaps ?? [])]} />
              <Passage text={law.text} lang="en" />
              {reading.hasNextPage && <Button onClick={() => reading.fetchNextPage()}>{t.readOn}</Button>}
              <p className="muted fine" lang="en">
                {law.source_credit}
              </p>
            </article>
          )
        }
      </Loaded>
    </div>
  );
}
