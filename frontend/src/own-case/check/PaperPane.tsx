import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { api, body } from "../../api/client";
import { Pages, type Passage } from "../../documents/Reading";
import { useWords } from "../../preferences/words";
import { Button } from "../../ui/Button";
import { Loaded, Notice } from "../../ui/states";
import { byFile } from "../queries";
import { added, extended, markOf, type Part, type Picked } from "./edits";
import { useChecking } from "./useChecking";

const MADE: Part[] = ["parties", "claims", "elements", "agreed", "witnesses", "exhibits"];

/** The words that are selected among a paper's lines, with where they begin. */
function pickedIn(pane: HTMLElement, document: string): Picked | undefined {
  const selection = getSelection();
  const list = pane.querySelector<HTMLElement>(".reader");
  if (!list || !selection?.rangeCount || selection.isCollapsed) return undefined;
  const range = selection.getRangeAt(0);
  const lines = [...list.children].flatMap((line, at) => {
    if (!range.intersectsNode(line)) return [];
    const part = new Range();
    part.selectNodeContents(line);
    if (line.contains(range.startContainer)) part.setStart(range.startContainer, range.startOffset);
    if (line.contains(range.endContainer)) part.setEnd(range.endContainer, range.endOffset);
    return [{ line: at + 1, text: part.toString() }];
  });
  const first = lines.find(({ text }) => text.trim());
  const text = lines.map((each) => each.text).join("\n");
  return first && { text, source: { document, page: Number(list.dataset.page), line: first.line } };
}

function MakeOf({ picked, onMade }: { picked?: Picked; onMade: () => void }) {
  const t = useWords("own-case");
  const { draft, files, set, open, show } = useChecking();
  if (!picked) return <p className="muted small make-of">{t.selectHint}</p>;
  const growing = open?.part === "witnesses" || open?.part === "exhibits" ? open : undefined;
  const grown = [...draft.witnesses, ...draft.exhibits].find((each) => each.id === growing?.id);
  const isPrivate = markOf(files, picked.source) !== "public";
  const make = (part: Part) => {
    const [next, address] = added(draft, part, picked, files, open?.id);
    set(next);
    show(address);
    onMade();
  };
  return (
    // Pressing a button must not clear the selection that it acts on.
    <fieldset className="stack tight make-of" aria-label={t.makeOf} onPointerDown={(event) => event.preventDefault()}>
      {isPrivate && <Notice tone="warn">{t.selectedPrivate}</Notice>}
      <div className="row">
        <span className="muted small">{t.makeOf}</span>
        {MADE.map((part) => (
          <Button key={part} look="small" onClick={() => make(part)}>
            {t.made[part]}
          </Button>
        ))}
        {growing && grown && (!isPrivate || grown.source?.document === picked.source?.document) && (
          <Button
            look="small"
            onClick={() => {
              set(extended(draft, growing, picked));
              onMade();
            }}
          >
            {t.addTo({ name: ("name" in grown ? grown.name : "title" in grown && grown.title) || t.untitledItem })}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

type Props = { id: string; passage: Passage; onOpen: (passage: Passage) => void; onMade: () => void };

export function PaperPane({ id, passage, onOpen, onMade }: Props) {
  const t = useWords("own-case");
  const { files } = useChecking();
  const pane = useRef<HTMLElement>(null);
  const [picked, setPicked] = useState<Picked>();
  const text = useQuery({
    queryKey: ["document", id, passage.document],
    queryFn: () => body(api.GET("/api/own-cases/{id}/files/{file}", byFile(id, passage.document))),
    gcTime: 0,
  });
  useEffect(() => {
    const read = () => setPicked(pane.current ? pickedIn(pane.current, passage.document) : undefined);
    document.addEventListener("selectionchange", read);
    return () => document.removeEventListener("selectionchange", read);
  }, [passage.document]);
  return (
    <section ref={pane} className="stack tight paper-pane" aria-label={t.panes.paper}>
      <select
        aria-label={t.paperShown}
        value={passage.document}
        onChange={({ target }) => onOpen({ document: target.value })}
      >
        {files.map(({ id, name, visibility = "mine" }) => (
          <option key={id} value={id}>
            {visibility === "public" ? name : `${name} (${t.visibility[visibility]})`}
          </option>
        ))}
      </select>
      <Loaded query={text}>{(data) => <Pages key={JSON.stringify(passage)} text={data} start={passage} />}</Loaded>
      <MakeOf
        picked={picked}
        onMade={() => {
          getSelection()?.removeAllRanges();
          onMade();
        }}
      />
    </section>
  );
}
