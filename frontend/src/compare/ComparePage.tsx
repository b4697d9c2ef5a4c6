import { useWords } from "../preferences/words";
import "./compare.css";
import { useQuery } from "@tanstack/react-query";
import { useParams, useSearchParams } from "react-router";
import { api, hasStatus } from "../api/client";
import { hearingQuery } from "../api/queries";
import type { BranchSummary } from "../api/types";
import { BackToCourt } from "../app/BackToCourt";
import { Missing } from "../app/DeadEnds";
import { BranchName } from "../branches/labels";
import { flatten } from "../branches/tree";
import { Exporter } from "../exports/Exporter";
import { tag } from "../preferences/language";
import { Check } from "../ui/fields";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { fetchComparison, MOST_BRANCHES, queryFor } from "./comparison";
import { Differences } from "./Differences";
import { SideBySide } from "./SideBySide";

function Compared({ branches }: { branches: BranchSummary[] }) {
  const ids = branches.map((branch) => branch.id);
  const query = useQuery({ queryKey: ["compare", ...ids], queryFn: () => fetchComparison(ids), gcTime: 0 });
  return (
    <Loaded query={query}>
      {(comparison) => (
        <div className="stack loose comparison">
          <Differences comparison={comparison} branches={branches} />
          <SideBySide comparison={comparison} branches={branches} />
        </div>
      )}
    </Loaded>
  );
}

export function ComparePage() {
  const t = useWords("compare");
  const exportWords = useWords("exports");
  const { id = "" } = useParams();
  const [search, setSearch] = useSearchParams();
  const hearing = useQuery(hearingQuery(id));
  if (hasStatus(hearing.error, 404)) return <Missing />;

  const all = flatten(hearing.data?.branches ?? []).map(({ branch }) => branch);
  const chosen = all.filter((branch) => search.getAll("branch").includes(branch.id)).slice(0, MOST_BRANCHES);
  const ids = chosen.map((branch) => branch.id);
  const [root] = all;
  const lang = tag(root?.language ?? "en");
  const toggle = (branch: string) =>
    setSearch(
      { branch: ids.includes(branch) ? ids.filter((each) => each !== branch) : [...ids, branch] },
      { replace: true },
    );
  const actions = root && (
    <>
      {ids.length > 1 && (
        <Exporter
          lead={exportWords.comparison}
          request={(format) =>
            api.GET("/api/compare/export", { params: { query: { ...queryFor(ids), format } }, parseAs: "blob" })
          }
        />
      )}
      <BackToCourt branch={search.get("branch") ?? root.id} />
    </>
  );
  return (
    <Page title={t.title} lead={<span lang={lang}>{root?.title}</span>} actions={actions}>
      <Loaded query={hearing}>
        {() => (
          <>
            <fieldset className="row wide" aria-label={t.choose}>
              {all.map((branch) => (
                <Check
                  key={branch.id}
                  checked={ids.includes(branch.id)}
                  disabled={!ids.includes(branch.id) && ids.length === MOST_BRANCHES}
                  onChange={() => toggle(branch.id)}
                >
                  <BranchName branch={branch} />
                </Check>
              ))}
            </fieldset>
            {chosen.length > 1 ? <Compared branches={chosen} /> : <Empty title={t.tooFew}>{t.tooFewLead}</Empty>}
          </>
        )}
      </Loaded>
    </Page>
  );
}
