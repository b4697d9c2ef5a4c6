import { ClipboardCheck, Gavel, Undo2, X } from "lucide-react";
import { Link } from "react-router";
import { ShareBranch } from "../account/ShareBranch";
import type { Branch, Desk } from "../api/types";
import { paths } from "../app/paths";
import { PeopleButton } from "../company/PeopleButton";
import { ExportBranch } from "../exports/ExportBranch";
import { tag } from "../preferences/language";
import { useStored } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { Badge, Corrected, Informed } from "../ui/Badge";
import { Button, IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/states";
import { isHost, may } from "./may";
import { Usage } from "./Usage";
import { useCommand } from "./useCommand";

type Props = { branch: Branch; desk?: Desk; onUndo: () => void; onEnd: () => void };

export function Heading({ branch, desk, onUndo, onEnd }: Props) {
  const t = useWords("courtroom");
  const common = useWords("common");
  const lang = tag(branch.language);
  const client = desk?.parties.find((party) => party.id === branch.side);
  return (
    <div className="court-heading">
      <div className="row">
        <h1 lang={lang}>{branch.title}</h1>
        {client && (
          <Badge tone="info" data-minor>
            {branch.role === "counsel" ? `${t.actingFor} ${client.role}` : branch.seat}
          </Badge>
        )}
        {!branch.company && (
          <Badge title={t.difficulty} data-minor>
            {common.difficulty[branch.difficulty]}
          </Badge>
        )}
        {branch.drill && <Badge>{branch.drill.title}</Badge>}
        {branch.auto && <Badge>{t.watching}</Badge>}
        {branch.informed && <Informed />}
        {branch.corrected && <Corrected />}
        {isHost(branch) && <Usage branch={branch} />}
      </div>
      <div className="row court-actions">
        {branch.can_undo && may(branch, "rollback") && (
          <Button look="small" icon={Undo2} onClick={onUndo}>
            {t.undo}
          </Button>
        )}
        <PeopleButton branch={branch} />
        {isHost(branch) && <ShareBranch id={branch.id} />}
        <ExportBranch branch={branch} look="small" />
        {branch.waiting_for === null
          ? may(branch, "review") && (
              <Link className="button small" to={paths.review(branch.id)}>
                <ClipboardCheck />
                {t.review}
              </Link>
            )
          : isHost(branch) && (
              <Button look="small" icon={Gavel} onClick={onEnd}>
                {t.end}
              </Button>
            )}
      </div>
    </div>
  );
}

export function Caption({ branch, desk }: Pick<Props, "branch" | "desk">) {
  return (
    <p className="sheet-caption" lang={tag(branch.language)}>
      <span className="eyebrow">{desk?.court}</span>
      <strong>{branch.title}</strong>
      <span className="muted">{desk && `${desk.docket} · ${desk.cause}`}</span>
    </p>
  );
}

/** Once hidden it stays so, for every branch of the hearing. */
export function HearingNotice({ branch: { hearing, notice } }: { branch: Branch }) {
  const t = useWords("courtroom");
  const [hidden, setHidden] = useStored(`notice.${hearing}`, false);
  if (!notice || hidden) return null;
  return <Notice actions={<IconButton icon={X} label={t.hide} onClick={() => setHidden(true)} />}>{notice}</Notice>;
}

export function EndDialog({ branch, onClose }: { branch: Branch; onClose: () => void }) {
  const t = useWords("courtroom");
  const command = useCommand(branch);
  return (
    <Dialog
      title={t.endTitle}
      description={`${branch.drill && !branch.company ? t.endDrill : t.endLead} ${may(branch, "rollback") ? t.endReversible : t.endFinal}`}
      confirm={t.endConfirm}
      request={command}
      onConfirm={() => command.mutate({ route: "end" }, { onSuccess: onClose })}
      onClose={onClose}
    />
  );
}
