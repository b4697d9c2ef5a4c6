import { useMutation, useQuery } from "@tanstack/react-query";
import { Square } from "lucide-react";
import { useEffect, useRef } from "react";
import { Link } from "react-router";
import { useIsAdmin } from "../../account/me";
import { api, body, byId, queryClient } from "../../api/client";
import type { Schema } from "../../api/types";
import { paths } from "../../app/paths";
import { tagOf } from "../../preferences/language";
import { useWords } from "../../preferences/words";
import { settingsQuery } from "../../settings/queries";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Check, Field, filled } from "../../ui/fields";
import { Waiting } from "../../ui/states";
import { refreshOwn, templatesQuery } from "../queries";
import type { Draft } from "./edits";
import { draftQuery, forgetUnsaved, save } from "./saving";

/** The reading of a case's papers, by rule or by a model. When it is done, its draft takes the place of the last. */
export function useReadPapers(id: string) {
  const queryKey = ["drafting", id];
  const { data: job, refetch } = useQuery({
    queryKey,
    async queryFn() {
      const now = await body(api.GET("/api/own-cases/{id}/drafting", byId(id)));
      if (watched.current && now.status === "done") await replaced();
      watched.current = now.status === "running";
      return now;
    },
    refetchInterval: ({ state }) => state.data?.status === "running" && 400,
    gcTime: 0,
  });
  const watched = useRef(false);
  const replaced = () => {
    forgetUnsaved(id);
    return Promise.all([queryClient.refetchQueries(draftQuery(id)), refreshOwn()]);
  };
  const start = useMutation({
    async mutationFn(order: Partial<Schema<"DraftingOrder">>) {
      await save(id).catch(() => {});
      await body(api.POST("/api/own-cases/{id}/drafting", { ...byId(id), body: order as Schema<"DraftingOrder"> }));
      watched.current = true;
      await refetch();
    },
  });
  const stop = useMutation({
    mutationFn: () => body(api.DELETE("/api/own-cases/{id}/drafting", byId(id))),
    onSettled: () => refetch(),
  });
  return { job, start, stop, busy: start.isPending || job?.status === "running" };
}

export type ReadPapers = ReturnType<typeof useReadPapers>;

/** Reads by rule once, as soon as it is wanted. */
export function useReadOnce({ job, start, busy }: ReadPapers, wanted: boolean) {
  const asked = useRef(false);
  useEffect(() => {
    if (!wanted || !job || busy || asked.current) return;
    asked.current = true;
    start.mutate({ by: "form" });
  });
}

export function Progress({ job, stop }: ReadPapers) {
  const t = useWords("own-case");
  const step = t.drafting[job?.step ?? "reading"];
  return (
    <div className="card stack">
      <div className="row spread">
        <Waiting>{step}</Waiting>
        <Button look="small" icon={Square} disabled={stop.isPending} onClick={() => stop.mutate()}>
          {t.stop}
        </Button>
      </div>
      <progress aria-label={step} max={job?.total || 1} value={job?.total ? job.done : undefined} />
    </div>
  );
}

export function ReadAgain({ reading, draft, onClose }: { reading: ReadPapers; draft?: Draft; onClose: () => void }) {
  const t = useWords("own-case");
  const admin = useIsAdmin();
  const templates = useQuery(templatesQuery).data ?? [];
  const model = useQuery(settingsQuery).data?.seats.find(({ seat }) => seat === "assistant")?.in_use ?? "";
  const read = (fields: FormData) => {
    const order = { template: filled(fields, "template"), matter: Number(fields.get("matter") ?? 1) };
    reading.start.mutate({ ...order, by: fields.has("model") ? "model" : "form" }, { onSuccess: onClose });
  };
  return (
    <Dialog
      title={t.readAgain}
      description={draft && t.replaces}
      confirm={t.read}
      request={reading.start}
      onConfirm={read}
      onClose={onClose}
    >
      {draft && draft.matters.length > 1 && (
        <Field label={t.matter}>
          <select name="matter" defaultValue={draft.matter}>
            {draft.matters.map((title, at) => (
              <option key={at} value={at + 1} lang={tagOf(title)}>
                {title}
              </option>
            ))}
          </select>
        </Field>
      )}
      <Field label={t.template}>
        <select name="template">
          <option value="">{t.asPleaded}</option>
          {[...new Set(templates.map((each) => each.procedure_title))].map((procedure) => (
            <optgroup key={procedure} label={procedure}>
              {templates
                .filter((each) => each.procedure_title === procedure)
                .map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </Field>
      {reading.job?.available ? (
        <>
          <Check name="model">{t.byModel}</Check>
          <p className="muted small">{t.byModelLead({ model })}</p>
        </>
      ) : (
        <p className="muted small">
          {t.rulesOnly} {admin && <Link to={paths.settings()}>{t.addModel}</Link>}
        </p>
      )}
    </Dialog>
  );
}
