import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { TurnLink } from "../transcript/TurnLink";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { filled } from "../ui/fields";
import { Empty, Loaded } from "../ui/states";
import type { TabProps } from "./tab";

function Memory({ memory, lang }: { memory: Schema<"MemoryLine">; lang: string }) {
  const t = useWords("memory");
  const { number } = useFormats();
  const turn = /^#(\d+)/.exec(memory.id)?.[1];
  const why = Object.entries(memory.why)
    .filter(([, share]) => share >= 0.005)
    .toSorted(([, a], [, b]) => b - a)
    .map(([signal, share]) => t.always[signal] ?? `${t.signals[signal] ?? signal} +${number(share)}`);
  return (
    <li className="stack tight">
      <div className="row fine">
        <Badge tone={memory.kind === "concession" ? "warn" : "plain"}>{t.kinds[memory.kind]}</Badge>
        {memory.speaker === "note" ? <strong>{t.note}</strong> : <strong>{memory.speaker}</strong>}
        {turn && <TurnLink index={Number(turn) - 1} />}
        {memory.superseded_by && <Badge tone="bad">{t.superseded}</Badge>}
      </div>
      <p className="small" lang={lang}>
        {memory.superseded_by ? <s>{memory.text}</s> : memory.text}
      </p>
      {why.length > 0 && <p className="muted fine why">{t.why({ signals: why.join(" · ") })}</p>}
    </li>
  );
}

export function Memories({ branch, lang }: Pick<TabProps, "branch" | "lang">) {
  const t = useWords("memory");
  const [about, setAbout] = useState("");
  const [all, setAll] = useState(false);
  const mind = useQuery({
    queryKey: ["memories", branch.id, branch.cursor, branch.advice.length, about],
    queryFn: () =>
      body(api.GET("/api/branches/{id}/memories", { params: { path: { id: branch.id }, query: { about } } })),
    placeholderData: keepPreviousData,
  });
  return (
    <>
      <p className="muted fine">{t.lead}</p>
      <form
        className="row top"
        onSubmit={(event) => {
          event.preventDefault();
          setAbout(filled(new FormData(event.currentTarget), "about") ?? "");
        }}
      >
        <input name="about" type="search" maxLength={2000} aria-label={t.about} placeholder={t.about} />
        <Button type="submit">{t.recall}</Button>
      </form>
      <Loaded query={mind}>
        {({ memories }) => {
          const shown = [
            ...memories.filter((memory) => memory.recalled && !memory.why.latest),
            ...memories.filter((memory) => memory.why.latest).reverse(),
            ...memories.filter((memory) => all && !memory.recalled),
          ];
          const rest = memories.length - shown.length;
          return (
            <>
              {memories.length === 0 && <Empty title={t.none} />}
              <ul className="ruled memories">
                {shown.map((memory) => (
                  <Memory key={memory.id} memory={memory} lang={lang} />
                ))}
              </ul>
              {rest > 0 && <Button onClick={() => setAll(true)}>{t.rest({ count: rest })}</Button>}
            </>
          );
        }}
      </Loaded>
    </>
  );
}
