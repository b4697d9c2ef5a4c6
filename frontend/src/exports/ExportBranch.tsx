import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, byId } from "../api/client";
import { hearingQuery } from "../api/queries";
import type { Branch } from "../api/types";
import { may, showsSecrets } from "../courtroom/may";
import { useWords } from "../preferences/words";
import { Check, Segments } from "../ui/fields";
import { Notice } from "../ui/states";
import { Exporter, type Format } from "./Exporter";
import { privateQuery, WithPrivate } from "./WithPrivate";

type Part = "transcript" | "ruling" | "review";

type Props = { branch: Branch; look?: string; parts?: Part[] };

export function ExportBranch({ branch, look, parts: suggested = ["transcript", "ruling"] }: Props) {
  const t = useWords("exports");
  const [kind, setKind] = useState<keyof typeof t.kinds>("document");
  const [wanted, setWanted] = useState(suggested);
  const available: Part[] = branch.ruling ? ["transcript", "ruling"] : ["transcript"];
  if (branch.ruling && may(branch, "review")) available.push("review");
  const parts = available.filter((part) => wanted.includes(part));
  const hearing = useQuery({ ...hearingQuery(branch.hearing), enabled: kind === "hearing" });

  function request(format: Format, fields: FormData) {
    if (kind === "hearing") {
      const params = { path: { id: branch.hearing }, query: privateQuery(fields) };
      return api.GET("/api/hearings/{id}/export", { params, parseAs: "blob" });
    }
    if (kind === "script") return api.GET("/api/branches/{id}/script", { ...byId(branch.id), parseAs: "blob" });
    const params = { path: { id: branch.id }, query: { format, part: parts } };
    return api.GET("/api/branches/{id}/export", { params, parseAs: "blob" });
  }

  return (
    <Exporter lead={t.leads[kind]} look={look} hasFormats={kind === "document"} request={request}>
      {!branch.company && <Segments label={t.what} options={t.kinds} value={kind} onChange={setKind} />}
      {kind === "document" && (
        <div className="row wide">
          {available.map((part) => (
            <Check
              key={part}
              checked={parts.includes(part)}
              required={parts.length === 0}
              onChange={({ target }) =>
                setWanted(target.checked ? [...parts, part] : parts.filter((each) => each !== part))
              }
            >
              {t.parts[part]}
            </Check>
          ))}
        </div>
      )}
      {kind === "hearing" && hearing.data?.branches[0]?.has_private && <WithPrivate />}
      {(kind === "hearing" || (kind === "document" && parts.includes("review") && showsSecrets(branch))) && (
        <Notice tone="warn">{t.informs}</Notice>
      )}
    </Exporter>
  );
}
