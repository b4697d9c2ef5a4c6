import { useMutation, useQuery } from "@tanstack/react-query";
import { Paperclip, X } from "lucide-react";
import { api, body, byId } from "../api/client";
import { casesQuery } from "../api/queries";
import { useWords } from "../preferences/words";
import { IconButton } from "../ui/Button";
import { Failure, Notice } from "../ui/states";
import { type Consultation, refresh, useCommand } from "./queries";

type Props = { consultation?: Consultation; opened: () => Promise<string> };

/** The case that the consultation is tied to, and its files. */
export function Materials({ consultation, opened }: Props) {
  const t = useWords("consultation");
  const cases = useQuery(casesQuery).data ?? [];
  const tie = consultation?.tie;
  const tying = useCommand(async (value: string) => {
    const order = { tie: value ? JSON.parse(value) : null };
    return body(api.PUT("/api/consultations/{id}/tie", { ...byId(await opened()), body: order }));
  });
  const removing = useMutation({
    mutationFn: async (file: string) => {
      const id = await opened();
      await body(api.DELETE("/api/consultations/{id}/files/{file}", { params: { path: { id, file } } }));
      await refresh(id);
    },
  });
  return (
    <>
      <div className="materials row">
        <select
          aria-label={t.tie}
          value={tie?.title ? JSON.stringify({ case: tie.case, side: tie.side }) : ""}
          onChange={({ target }) => tying.mutate(target.value)}
        >
          <option value="">{t.untied}</option>
          {cases.flatMap((each) =>
            each.parties.map(({ id: side, role }) => (
              <option key={`${each.id} ${side}`} value={JSON.stringify({ case: each.id, side })}>
                {t.tiedAs({ title: each.title, role })}
              </option>
            )),
          )}
        </select>
        {consultation?.uploads.map((file) => (
          <span key={file.id} className="attached small">
            <Paperclip />
            <a href={`/api/consultations/${consultation.id}/files/${file.id}?area=uploads`} download>
              {file.name}
            </a>
            <IconButton icon={X} label={t.remove({ name: file.name })} onClick={() => removing.mutate(file.id)} />
          </span>
        ))}
      </div>
      {tie && !tie.title && <Notice tone="warn">{t.caseGone}</Notice>}
      <Failure error={tying.error ?? removing.error} />
    </>
  );
}
