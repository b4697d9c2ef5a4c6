import { useWords } from "../preferences/words";
import "./branches.css";
import { useMutation } from "@tanstack/react-query";
import { Columns2, Pencil } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { api, body, byId } from "../api/client";
import { refreshHearings, remember } from "../api/queries";
import type { BranchSummary } from "../api/types";
import { paths } from "../app/paths";
import { Informed } from "../ui/Badge";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, filled } from "../ui/fields";
import { BranchName, Outcome, useBranchName } from "./labels";
import { flatten, latest } from "./tree";

function RenameDialog({ branch, onClose }: { branch: BranchSummary; onClose: () => void }) {
  const t = useWords("branches");
  const common = useWords("common");
  const nameOf = useBranchName();
  const rename = useMutation({
    mutationFn: (name: string) => body(api.PATCH("/api/branches/{id}", { ...byId(branch.id), body: { name } })),
    async onSuccess(renamed) {
      remember(renamed);
      await refreshHearings();
      onClose();
    },
  });
  return (
    <Dialog
      title={t.rename}
      confirm={common.save}
      request={rename}
      onConfirm={(fields) => rename.mutate(filled(fields, "name") ?? nameOf(branch))}
      onClose={onClose}
    >
      <Field label={t.name}>
        <input name="name" required maxLength={200} defaultValue={nameOf(branch)} autoComplete="off" />
      </Field>
    </Dialog>
  );
}

type Props = { branches: BranchSummary[]; current: string; mayFork: boolean };

export function BranchTree({ branches, current, mayFork }: Props) {
  const t = useWords("branches");
  const [renaming, setRenaming] = useState<BranchSummary>();
  const other = latest(branches.filter((branch) => branch.id !== current));
  return (
    <nav className="stack tight" aria-label={t.branches}>
      <h2 className="eyebrow">{t.branches}</h2>
      <ul className="tree">
        {flatten(branches).map(({ branch, depth }) => (
          <li key={branch.id} data-fork={depth > 0} style={{ marginLeft: `${Math.min(depth, 4) * 0.8}rem` }}>
            <Link to={paths.branch(branch.id)} aria-current={branch.id === current && "page"}>
              <strong>
                <BranchName branch={branch} />
              </strong>
              <span className="row">
                <Outcome branch={branch} />
                {branch.informed && <Informed />}
                {branch.parent && branch.name && t.after({ keep: branch.keep })}
              </span>
            </Link>
            {branch.id === current && <IconButton icon={Pencil} label={t.rename} onClick={() => setRenaming(branch)} />}
          </li>
        ))}
      </ul>
      {other ? (
        <Link className="button small" to={paths.compare(other.hearing, [current, other.id])}>
          <Columns2 />
          {t.compare}
        </Link>
      ) : (
        mayFork && <p className="muted small">{t.hint}</p>
      )}
      {renaming && <RenameDialog branch={renaming} onClose={() => setRenaming(undefined)} />}
    </nav>
  );
}
