import { useMutation, useQuery } from "@tanstack/react-query";
import { Download, Eye } from "lucide-react";
import { useState } from "react";
import { api, body, byId, queryClient } from "../api/client";
import { refreshHearings } from "../api/queries";
import { download } from "../exports/download";
import { privateQuery, WithPrivate } from "../exports/WithPrivate";
import { refreshOwn } from "../own-case/queries";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Notice } from "../ui/states";
import { editableQuery } from "./useDraft";

type Props = { id: string; unsaved: boolean };

/** Something that shows the other side's secrets, and so asks first. */
function useLifting(id: string, request: (fields: FormData) => Promise<unknown>) {
  const [asking, setAsking] = useState(false);
  const lift = useMutation({
    mutationFn: request,
    async onSuccess() {
      await Promise.all([queryClient.refetchQueries(editableQuery(id)), refreshOwn(), refreshHearings()]);
      setAsking(false);
    },
  });
  const dialog = {
    request: lift,
    onConfirm: (fields: FormData) => lift.mutate(fields),
    onClose: () => setAsking(false),
  };
  return { asking, ask: () => setAsking(true), dialog };
}

export function Curtain({ id, unsaved }: Props) {
  const t = useWords("editor");
  const { asking, ask, dialog } = useLifting(id, () => body(api.POST("/api/own-cases/{id}/curtain", byId(id))));
  const show = (
    <Button look="small" icon={Eye} disabled={unsaved} onClick={ask}>
      {unsaved ? t.saveFirst : t.showHidden}
    </Button>
  );
  return (
    <>
      <Notice actions={show}>{t.hidden}</Notice>
      {asking && <Dialog title={t.showTitle} description={t.informs} confirm={t.showHidden} {...dialog} />}
    </>
  );
}

export function ExportCase({ id, unsaved, hidden }: Props & { hidden: boolean }) {
  const t = useWords("editor");
  const { asking, ask, dialog } = useLifting(id, (fields) => {
    const params = { path: { id }, query: privateQuery(fields) };
    return download(api.POST("/api/own-cases/{id}/export", { params, parseAs: "blob" }));
  });
  const saved = useQuery(editableQuery(id)).data?.case;
  const hasPrivate = saved?.origin?.notes || saved?.documents?.some((paper) => paper.personal);
  return (
    <>
      <Button icon={Download} disabled={unsaved} title={unsaved ? t.saveFirst : undefined} onClick={ask}>
        {t.export}
      </Button>
      {asking && (
        <Dialog
          title={t.export}
          description={`${t.exportLead} ${hidden ? t.informs : ""}`}
          confirm={t.download}
          {...dialog}
        >
          {hasPrivate && <WithPrivate />}
        </Dialog>
      )}
    </>
  );
}
