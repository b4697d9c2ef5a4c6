import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { GitBranch, LoaderCircle, PanelTop, Plus, ScrollText } from "lucide-react";
import { useState } from "react";
import { Link, NavLink } from "react-router";
import { api, body } from "../api/client";
import { mainTagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Failure } from "../ui/states";
import { pathOf } from "./queries";

const PAGE = 40;

export function Listing() {
  const t = useWords("consultation");
  const { moment } = useFormats();
  const [q, setQ] = useState("");
  const [shown, setShown] = useState(false);
  const list = useInfiniteQuery({
    queryKey: ["consultations", q],
    queryFn: ({ pageParam: offset }) =>
      body(api.GET("/api/consultations", { params: { query: { q, offset, limit: PAGE } } })),
    initialPageParam: 0,
    getNextPageParam: (last, pages) => (last.length === PAGE ? pages.length * PAGE : undefined),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => !!state.data?.pages.flat().some(({ status }) => status === "working") && 5000,
  });
  const found = list.data?.pages.flat();
  return (
    <nav className="consultations" aria-label={t.yours}>
      <div className="row">
        <Link to="/consultations" className="button grows" onClick={() => setShown(false)}>
          <Plus />
          {t.begin}
        </Link>
        <Button look="grows unfold" icon={PanelTop} aria-expanded={shown} onClick={() => setShown(!shown)}>
          {t.yours}
        </Button>
      </div>
      <div className="held" data-shown={shown}>
        <input
          type="search"
          maxLength={200}
          aria-label={t.search}
          placeholder={t.search}
          value={q}
          onChange={({ target }) => setQ(target.value)}
        />
        <Failure error={list.error} retry={list.refetch} />
        <ul>
          {found?.map((each) => (
            <li key={each.id}>
              <NavLink to={pathOf(each.id)} onClick={() => setShown(false)}>
                <strong lang={mainTagOf(each.name)}>{each.name || t.begin}</strong>
                {each.excerpt && <span className="fine">{each.excerpt}</span>}
                <span className="muted fine row">
                  {each.status === "working" && (
                    <LoaderCircle className="spin" role="img" aria-label={t.steps.running} />
                  )}
                  {each.parent && <GitBranch role="img" aria-label={t.forked} />}
                  {moment(each.updated)}
                </span>
              </NavLink>
            </li>
          ))}
          {found?.length === 0 && <li className="muted small">{q ? t.noneFound : t.noneYet}</li>}
          {list.hasNextPage && (
            <li>
              <Button look="small" onClick={() => list.fetchNextPage()}>
                {t.more}
              </Button>
            </li>
          )}
        </ul>
        <Link to="/audit" className="button quiet small">
          <ScrollText />
          {t.audit}
        </Link>
      </div>
    </nav>
  );
}
