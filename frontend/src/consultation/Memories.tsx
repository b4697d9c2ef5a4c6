import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { Eraser, Pencil } from "lucide-react";
import { useState } from "react";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { mainTagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button, IconButton } from "../ui/Button";
import { Failure, Loaded } from "../ui/states";
import { type Consultation, refresh } from "./queries";

function Memory({ id, memory }: { id: string; memory: Schema<"Remembered"> }) {
  const t = useWords("consultation");
  const common = useWords("common");
  const [draft, setDraft] = useState<string | null>(null);
  const params = { path: { id, memory: memory.id } };
  const amending = useMutation({
    mutationFn: (text: string | null) =>
      body(
        text === null
          ? api.DELETE("/api/consultations/{id}/memories/{memory}", { params })
          : api.PUT("/api/consultations/{id}/memories/{memory}", { params, body: { text } }),
      ),
    onSuccess: () => refresh(id).then(() => setDraft(null)),
  });
  return (
    <li className="stack tight">
      {draft === null ? (
        <div className="row top">
          <p className="grows small" lang={mainTagOf(memory.text)}>
            {memory.speaker !== "user" && <span className="muted">{t.fromAnswer} </span>}
            {memory.text}
          </p>
          <IconButton icon={Pencil} label={t.correct} onClick={() => setDraft(memory.text)} />
          <IconButton icon={Eraser} label={t.forget} onClick={() => amending.mutate(null)} />
        </div>
      ) : (
        <>
          {/* biome-ignore lint/a11y/noAutofocus: it was opened in order to change these words */}
          <textarea aria-label={t.correct} autoFocus value={draft} onChange={({ target }) => setDraft(target.value)} />
          <div className="row">
            <Button look="small primary" disabled={!draft.trim()} onClick={() => amending.mutate(draft)}>
              {common.save}
            </Button>
            <Button look="small" onClick={() => setDraft(null)}>
              {common.cancel}
            </Button>
          </div>
        </>
      )}
      <Failure error={amending.error} />
    </li>
  );
}

export function Memories({ consultation: { id, version } }: { consultation: Consultation }) {
  const t = useWords("consultation");
  const [about, setAbout] = useState("");
  const memories = useQuery({
    queryKey: ["consultation-memories", id, version, about],
    queryFn: () => body(api.GET("/api/consultations/{id}/memories", { params: { path: { id }, query: { about } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <section className="memories card stack" aria-label={t.memory}>
      <p className="muted small">{t.memoryLead}</p>
      <input
        type="search"
        maxLength={500}
        aria-label={t.recallFor}
        placeholder={t.recallFor}
        value={about}
        onChange={({ target }) => setAbout(target.value)}
      />
      <Loaded query={memories}>
        {(found) => (
          <ul className="ruled">
            {found.map((memory) => (
              <Memory key={memory.id} id={id} memory={memory} />
            ))}
            {found.length === 0 && <li className="muted small">{t.nothingYet}</li>}
          </ul>
        )}
      </Loaded>
    </section>
  );
}
