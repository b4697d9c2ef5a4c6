import { useQuery } from "@tanstack/react-query";
import type { ComponentType } from "react";
import { useParams } from "react-router";
import { hasStatus } from "../api/client";
import { branchQuery } from "../api/queries";
import type { Branch } from "../api/types";
import { CheckedAgainst } from "../citations/SourceText";
import { CoachPage } from "../classes/CoachPage";
import { Loaded } from "../ui/states";
import { Missing } from "./DeadEnds";

/** Loads the branch that the address names, for a page that is about it. */
export function BranchRoute({ page: BranchPage }: { page: ComponentType<{ branch: Branch }> }) {
  const { id = "" } = useParams();
  const query = useQuery(branchQuery(id));
  if (hasStatus(query.error, 404)) return <Missing />;
  if (query.data?.coaching && query.data.assigned)
    return <CoachPage key={id} branch={query.data} assigned={query.data.assigned} />;
  if (query.data)
    return (
      <CheckedAgainst value={{ branch: query.data }}>
        <BranchPage key={id} branch={query.data} />
      </CheckedAgainst>
    );
  return (
    <div className="page">
      <Loaded query={query}>{() => null}</Loaded>
    </div>
  );
}
