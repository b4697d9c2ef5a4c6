import { useQuery } from "@tanstack/react-query";
import type { Branch } from "../api/types";
import { documentIn } from "../documents/inHearing";
import { DocumentLink, Reading } from "../documents/Reading";
import { ownCasesQuery } from "../own-case/queries";
import { Badge } from "../ui/Badge";
import { useWords } from "./words";

/** The papers of the user's own case that the side they are playing may see. */
export function Documents({ branch, first }: { branch: Branch; first?: string }) {
  const t = useWords();
  const own = useQuery(ownCasesQuery).data?.find(({ id }) => id === branch.case);
  const held = branch.side === (own?.side ?? first) ? "mine" : "theirs";
  const files = own?.files.filter(({ visibility }) => visibility === "public" || visibility === held) ?? [];
  if (files.length === 0) return null;
  return (
    <Reading scope={branch.case} load={(id) => documentIn(branch, id)}>
      <div className="stack tight">
        <h2 className="eyebrow">{t.documents}</h2>
        <ul className="card stack tight small">
          {files.map(({ id, name, visibility }) => (
            <li key={id} className="row top spread">
              <DocumentLink id={id} name={name} />
              {visibility === "public" ? <Badge>{t.public}</Badge> : <Badge tone="info">{t.private}</Badge>}
            </li>
          ))}
        </ul>
      </div>
    </Reading>
  );
}
