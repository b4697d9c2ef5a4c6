import { useWords } from "../preferences/words";
import "./documents.css";
import { useQuery } from "@tanstack/react-query";
import { ArrowDown, ChevronLeft, ChevronRight, FileText } from "lucide-react";
import { createContext, type ReactNode, use, useMemo, useState } from "react";
import type { Schema } from "../api/types";
import { tagOf } from "../preferences/language";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { sendOnEnter } from "../ui/keys";
import { Loaded } from "../ui/states";
import { find } from "./find";

type Paged = Schema<"PagedText">;
export type Passage = { document: string; page?: number; line?: number };
type Load = (document: string) => Promise<Paged>;

/** Opens a document in the reader, at a passage if one is named. */
export const OpenDocument = createContext<(passage: Passage) => void>(() => {});

/** Scrolls the list alone, since the page around it may show something else. */
function centre(line: HTMLElement | null) {
  const list = line?.parentElement;
  if (line && list)
    list.scrollTop += line.getBoundingClientRect().top - list.getBoundingClientRect().top - list.clientHeight / 3;
}

export function Pages({ text, start }: { text: Paged; start: Passage }) {
  const t = useWords("documents");
  const last = text.pages.length;
  const [place, setPlace] = useState({ page: Math.min(start.page ?? 1, last), line: start.line });
  const [words, setWords] = useState("");
  const hits = useMemo(() => find(text.pages, words), [text, words]);
  const at = hits.findIndex((hit) => hit.page === place.page && hit.line === place.line);
  const lines = text.pages[place.page - 1] ?? [];
  const turnTo = (page: number) => setPlace({ page, line: undefined });
  const nextHit = () => setPlace(hits[(at + 1) % hits.length] ?? place);
  return (
    <>
      <div className="row reader-tools">
        <input
          type="search"
          aria-label={t.find}
          placeholder={t.find}
          value={words}
          onChange={({ target }) => {
            setWords(target.value);
            setPlace(find(text.pages, target.value)[0] ?? place);
          }}
          onKeyDown={sendOnEnter(nextHit)}
        />
        <span className="muted small figures" role="status">
          {words.trim() && t.found({ at: at + 1, all: hits.length })}
        </span>
        {hits.length > 1 && <IconButton icon={ArrowDown} label={t.nextHit} onClick={nextHit} />}
        {last > 1 && (
          <div className="row">
            <IconButton
              icon={ChevronLeft}
              label={t.previous}
              disabled={place.page === 1}
              onClick={() => turnTo(place.page - 1)}
            />
            <select aria-label={t.page} value={place.page} onChange={({ target }) => turnTo(Number(target.value))}>
              {text.pages.map((_, page) => (
                <option key={page}>{page + 1}</option>
              ))}
            </select>
            <span className="muted small">{t.of({ pages: last })}</span>
            <IconButton
              icon={ChevronRight}
              label={t.next}
              disabled={place.page === last}
              onClick={() => turnTo(place.page + 1)}
            />
          </div>
        )}
      </div>
      <ol
        key={place.page}
        className="reader prose"
        data-page={place.page}
        lang={tagOf(lines.join(""))}
        tabIndex={0}
        aria-label={text.name}
      >
        {lines.map((line, index) => (
          <li key={index} aria-current={index + 1 === place.line} ref={index + 1 === place.line ? centre : undefined}>
            {line}
          </li>
        ))}
      </ol>
    </>
  );
}

type ReaderProps = { scope: string; load: Load; passage: Passage; onClose: () => void };

function Reader({ scope, load, passage, onClose }: ReaderProps) {
  const t = useWords("documents");
  const text = useQuery({
    queryKey: ["document", scope, passage.document],
    queryFn: () => load(passage.document),
    gcTime: 0,
  });
  return (
    <Dialog wide title={text.data?.name ?? t.document} onClose={onClose}>
      <Loaded query={text}>{(data) => <Pages text={data} start={passage} />}</Loaded>
    </Dialog>
  );
}

/** Lets anything within it open the documents of one case or hearing. */
export function Reading({ scope, load, children }: { scope: string; load: Load; children: ReactNode }) {
  const [passage, setPassage] = useState<Passage>();
  return (
    <OpenDocument value={setPassage}>
      {children}
      {passage && <Reader scope={scope} load={load} passage={passage} onClose={() => setPassage(undefined)} />}
    </OpenDocument>
  );
}

export function PassageLink({ source }: { source: Passage | null | undefined }) {
  const t = useWords("documents");
  const open = use(OpenDocument);
  if (!source) return null;
  const place = { page: 1, line: 1, ...source };
  return (
    <button type="button" className="link passage-link" title={t.passage} onClick={() => open(place)}>
      <FileText />
      {t.place({ page: place.page, line: place.line })}
    </button>
  );
}

export function DocumentLink({ id, name }: { id: string; name: string }) {
  const open = use(OpenDocument);
  return (
    <button type="button" className="link document-link" lang={tagOf(name)} onClick={() => open({ document: id })}>
      {name}
    </button>
  );
}
