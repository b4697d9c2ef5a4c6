import { useQuery } from "@tanstack/react-query";
import { api, body, byId } from "../api/client";
import type { Branch } from "../api/types";
import { documentIn } from "../documents/inHearing";
import { DocumentLink, Reading } from "../documents/Reading";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";

/** The papers that the user's side may see. */
export function Documents({ branch }: { branch: Branch }) {
  const t = useWords("desk");
  const { data: files = [] } = useQuery({
    queryKey: ["documents", branch.id],
    queryFn: () => body(api.GET("/api/branches/{id}/documents", byId(branch.id))),
    staleTime: Number.POSITIVE_INFINITY,
  });
  if (files.length === 0) return null;
  return (
    <Reading scope={branch.id} load={(id) => documentIn(branch, id)}>
      <div className="stack tight">
        <h2 className="eyebrow">{t.documents}</h2>
        <ul className="card stack tight small">
          {files.map(({ id, name, public: open }) => (
            <li key={id} className="row top spread">
              <DocumentLink id={id} name={name} />
              {open ? <Badge>{t.public}</Badge> : <Badge tone="info">{t.private}</Badge>}
            </li>
          ))}
        </ul>
      </div>
    </Reading>
  );
}
