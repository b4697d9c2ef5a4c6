import { useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { Link } from "react-router";
import { api, body } from "../api/client";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Failure, Notice } from "../ui/states";
import { JobProgress, useCollections, useFetching, useHoldings } from "./fetching";

/** Offers to fetch whichever of these authorities the library lacks. */
export function MissingLaw({ citations }: { citations: string[] }) {
  const t = useWords("library");
  const fetching = useFetching();
  const offers = useCollections().data;
  const { data: supplies, error } = useQuery({
    queryKey: ["library", "supplies", citations],
    queryFn: () => body(api.POST("/api/library/supplies", { body: { citations } })),
  });
  if (!supplies || !offers) return <Failure error={error} />;

  const missing = supplies.authorities.filter((authority) => !authority.held).length;
  const running = offers.collections.flatMap(({ name, job }) =>
    job && supplies.collections.includes(name) ? [job] : [],
  );
  const way =
    offers.offline || supplies.collections.length === 0 ? (
      <Link to="/library">{t.toLibrary}</Link>
    ) : (
      <Button
        look="small"
        icon={Download}
        disabled={fetching.isPending || running.length > 0}
        onClick={() => fetching.mutate(supplies.collections)}
      >
        {t.fetchMissing}
      </Button>
    );
  return (
    <>
      {missing > 0 && <Notice actions={way}>{t.missing({ count: missing })}</Notice>}
      {(fetching.data?.map((job) => job.id) ?? running).map((id) => (
        <JobProgress key={id} id={id} />
      ))}
      <Failure error={fetching.error} />
    </>
  );
}

/** Says so while the library holds no law at all. */
export function NoLaw() {
  const t = useWords("library");
  const empty = useHoldings().data?.holdings.length === 0;
  return empty ? <Notice actions={<Link to="/library">{t.toLibrary}</Link>}>{t.nothingToSearch}</Notice> : null;
}
