import { useInfiniteQuery, useMutation } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api, body, byId } from "../api/client";
import { refreshHearings } from "../api/queries";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { Outcome } from "../branches/labels";
import { latest } from "../branches/tree";
import { useImport } from "../exports/useImport";
import { tag, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Informed } from "../ui/Badge";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Section } from "../ui/Page";
import { Empty, Failure, Loaded } from "../ui/states";
import { forgetBranches } from "./forget";

type Hearing = Schema<"HearingSummary">;

const PAGE = 6;

function DeleteDialog({ hearing, onClose }: { hearing: Hearing; onClose: () => void }) {
  const t = useWords("home");
  const erase = useMutation({
    mutationFn: () => body(api.DELETE("/api/hearings/{id}", byId(hearing.id))),
    async onSuccess() {
      forgetBranches(hearing.branches);
      await refreshHearings();
      onClose();
    },
  });
  return (
    <Dialog
      danger
      title={t.deleteTitle}
      description={t.deleteLead({ title: hearing.branches[0]?.title ?? "", count: hearing.branches.length })}
      confirm={t.delete}
      request={erase}
      onConfirm={() => erase.mutate()}
      onClose={onClose}
    >
      {hearing.branches.some(({ shared }) => shared) && <p>{t.deleteShared}</p>}
    </Dialog>
  );
}

function HearingRow({ hearing, onDelete }: { hearing: Hearing; onDelete: () => void }) {
  const t = useWords("home");
  const common = useWords("common");
  const { moment } = useFormats();
  const branch = latest(hearing.branches);
  if (!branch) return null;
  const lang = tag(branch.language);
  return (
    <li className="stack tight hearing" data-hearing={hearing.id}>
      <div className="row top spread">
        <h3 lang={lang}>{branch.title}</h3>
        <Outcome branch={branch} />
      </div>
      <p className="muted fine sentence">
        {branch.role} · {branch.stage_title} · {common.turns({ count: branch.turns })}
        {hearing.branches.length > 1 && ` · ${t.branches({ count: hearing.branches.length })}`}
      </p>
      <div className="row">
        <Link className="button small" to={paths.branch(branch.id)}>
          {branch.waiting_for ? t.continue : t.open}
        </Link>
        <time className="muted fine" dateTime={branch.updated}>
          {moment(branch.updated)}
        </time>
        {branch.informed && <Informed />}
        <IconButton icon={Trash2} label={t.delete} onClick={onDelete} />
      </div>
    </li>
  );
}

export function MyHearings() {
  const t = useWords("home");
  const [doomed, setDoomed] = useState<Hearing>();
  const importing = useImport();
  const list = useInfiniteQuery({
    queryKey: ["hearings", "list"],
    queryFn: ({ pageParam }) =>
      body(api.GET("/api/hearings", { params: { query: { limit: PAGE, offset: pageParam } } })),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) => (last.length < PAGE ? undefined : offset + PAGE),
    select: ({ pages }) => pages.flat(),
  });
  const chooseFile = <FileButton label={t.import} disabled={importing.isPending} onFile={importing.mutate} />;
  return (
    <Section title={t.hearings} actions={chooseFile}>
      <Failure error={importing.error} />
      <Loaded query={list}>
        {(hearings) =>
          hearings.length === 0 ? (
            <Empty title={t.none}>{t.noneLead}</Empty>
          ) : (
            <ul className="card ruled">
              {hearings.map((hearing) => (
                <HearingRow key={hearing.id} hearing={hearing} onDelete={() => setDoomed(hearing)} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {list.hasNextPage && <Button onClick={() => list.fetchNextPage()}>{t.showMore}</Button>}
      {doomed && <DeleteDialog hearing={doomed} onClose={() => setDoomed(undefined)} />}
    </Section>
  );
}
