import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body, queryClient } from "../api/client";
import { refreshHearings } from "../api/queries";
import { latest } from "../branches/tree";
import { forgetBranches } from "../home/forget";
import { tag, useFormats } from "../preferences/language";
import { Dialog } from "../ui/Dialog";
import { Check } from "../ui/fields";
import { Loaded, Notice } from "../ui/states";
import { useCommon } from "../ui/words";
import { type CaseFile, refreshOwn } from "./queries";
import { forgetAnswers } from "./useForm";
import { useWords } from "./words";

type Props = { id: string; file?: CaseFile; onErased: () => void; onClose: () => void };

/** Erases a case or one of its files, after listing the hearings that hold a copy. */
export function Erase({ id, file, onErased, onClose }: Props) {
  const t = useWords();
  const common = useCommon();
  const { moment } = useFormats();
  const holders = useQuery({
    queryKey: ["holders", id, file?.id],
    queryFn: () =>
      body(api.GET("/api/own-cases/{id}/holders", { params: { path: { id }, query: { file: file?.id } } })),
    gcTime: 0,
  });
  const erase = useMutation({
    async mutationFn(fields: FormData) {
      // With no choice made, the server refuses if a hearing has taken a copy since the list was read.
      const hearings =
        (fields.get("hearings") as "erase" | "keep" | null) ?? (holders.data?.removes.length ? "keep" : null);
      const query = hearings ? { hearings } : {};
      await body(
        file
          ? api.DELETE("/api/own-cases/{id}/files/{file}", { params: { path: { id, file: file.id }, query } })
          : api.DELETE("/api/own-cases/{id}", { params: { path: { id }, query } }),
      );
      forgetAnswers(id);
      if (hearings === "erase") forgetBranches(holders.data?.hearings.flatMap((each) => each.branches) ?? []);
    },
    onError: () => void holders.refetch(),
    async onSuccess() {
      if (!file) queryClient.removeQueries({ queryKey: ["own", id] });
      await Promise.all([refreshOwn(), refreshHearings()]);
      onErased();
    },
  });
  return (
    <Dialog
      danger
      title={file ? t.eraseFile(file.name) : t.eraseCase}
      description={file ? t.eraseFileLead : t.eraseCaseLead}
      confirm={t.erase}
      request={{ isPending: erase.isPending || !holders.data, error: erase.error }}
      onConfirm={erase.mutate}
      onClose={onClose}
    >
      <Loaded query={holders}>
        {({ hearings, removes }) => (
          <>
            {removes.length > 0 && <Notice tone="warn">{t.discardsCase}</Notice>}
            {hearings.length > 0 && (
              <fieldset className="stack tight">
                <legend>{t.held(hearings.length)}</legend>
                <ul className="bullets small">
                  {hearings
                    .flatMap((hearing) => latest(hearing.branches) ?? [])
                    .map((branch) => (
                      <li key={branch.id}>
                        <span lang={tag(branch.language)}>{branch.title}</span>{" "}
                        <span className="muted">
                          {common.turns(branch.turns)} · {moment(branch.updated)}
                        </span>
                      </li>
                    ))}
                </ul>
                <Check type="radio" name="hearings" value="erase" required>
                  {t.eraseHearings}
                </Check>
                <Check type="radio" name="hearings" value="keep" required>
                  {t.keepHearings}
                </Check>
              </fieldset>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
