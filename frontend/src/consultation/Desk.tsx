import { useMutation } from "@tanstack/react-query";
import { useRef } from "react";
import { useNavigate } from "react-router";
import { api, body, byId, upload } from "../api/client";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { FileButton } from "../ui/FileButton";
import { Notice } from "../ui/states";
import { AskForm } from "./AskForm";
import { Materials } from "./Materials";
import { type Consultation, pathOf, type Question, refresh, remember, useCommand } from "./queries";

/** Where a question is put. A new consultation is stored only once something is put in it. */
export function Desk({ consultation, text = "" }: { consultation?: Consultation; text?: string }) {
  const t = useWords("consultation");
  const navigate = useNavigate();
  const opening = useRef<Promise<string>>(undefined);
  const opened = async () => {
    if (consultation) return consultation.id;
    opening.current ??= body(api.POST("/api/consultations", { body: {} })).then(
      async (made) => {
        remember(made);
        await navigate(pathOf(made.id), { replace: true, state: { begunHere: true } });
        return made.id;
      },
      (error) => {
        opening.current = undefined;
        throw error;
      },
    );
    return opening.current;
  };
  const asking = useCommand(async (question: Question) =>
    body(api.POST("/api/consultations/{id}/questions", { ...byId(await opened()), body: question })),
  );
  const attaching = useMutation({
    mutationFn: async (file: File) => {
      const id = await opened();
      const added = await body(api.POST("/api/consultations/{id}/files", { ...byId(id), ...upload(file) }));
      await refresh(id);
      const warnings = added.files?.flatMap(
        ({ name, warnings }) => warnings?.map((reason) => ({ name, reason })) ?? [],
      );
      return [...(added.refused ?? []), ...(warnings ?? [])];
    },
  });
  const last = consultation?.exchanges.at(-1);
  return (
    <div className="consult-desk stack tight">
      <AskForm
        key={text}
        start={{ text, mode: last?.mode ?? "direct", date: last?.date ?? null }}
        label={t.yourQuestion}
        action={t.ask}
        busy={asking.isPending || attaching.isPending || consultation?.status === "working"}
        error={asking.error ?? attaching.error}
        onAsk={asking.mutateAsync}
        draftKey={text ? undefined : `question-${consultation?.id ?? "new"}`}
      >
        <FileButton
          label={attaching.isPending ? t.attaching : t.attach}
          disabled={attaching.isPending}
          onFile={attaching.mutate}
        />
      </AskForm>
      {attaching.data?.map(({ name, reason }) => (
        <Notice key={name + reason} tone="warn">
          {name}: <Reason reason={reason} />
        </Notice>
      ))}
      <Materials consultation={consultation} opened={opened} />
    </div>
  );
}
