import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { createContext, Fragment, use } from "react";
import { hasStatus } from "../api/client";
import { deskQuery } from "../api/queries";
import type { Branch, Desk, Turn } from "../api/types";
import { documentIn } from "../documents/inHearing";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { parseCursor } from "../replay/cursor";
import { fates } from "../transcript/record";
import { TurnLink } from "../transcript/TurnLink";
import { Button } from "../ui/Button";
import { Failure, Loaded, Waiting } from "../ui/states";
import { lawText, type Place, type Text } from "./law";
import { around } from "./quoted";
import type { Checked } from "./verdicts";

/** What the marks below it were checked against: a hearing's record and dates, or the law on one day. */
export const CheckedAgainst = createContext<{ branch?: Branch; day?: string; guest?: boolean }>({});

const IN_RECORD = ["exhibit", "quotation", "testimony"];

const isQuestion = ({ moves }: Turn) => moves.some(({ kind }) => kind === "ask" || kind === "impeach");

function recordText(
  { source, text, kind: marked, flags = [] }: Checked,
  { turns }: Branch,
  desk: Desk,
): (Text & { turn?: number }) | undefined {
  const [kind = marked, id] = source?.split(/:(.*)/) ?? [];
  // An exhibit that is named before it is offered has no source, and may yet lie on the user's desk.
  const paper = desk.exhibits.find(({ paper }) => (id ? paper.id === id : paper.label === text))?.paper;
  const party = desk.parties.find((each) => each.id === id);
  const witness = desk.witnesses.find((each) => each.person.id === id);
  const turn = turns[Number(id)];
  if (kind === "exhibit" && paper) return { title: `${paper.label} ${paper.title}`, text: paper.text };
  if (kind === "pleading" && party) return { title: `${party.role} · ${party.name}`, text: party.pleading };
  if (kind === "statement" && witness) return { title: witness.person.name, text: witness.statement.join("\n") };
  if (kind === "dossier") {
    const issues = desk.issues.map((issue) => issue.statement);
    return { title: desk.docket, text: [desk.summary, ...desk.agreed, ...issues].join("\n") };
  }
  if (kind !== "turn" || !turn) return undefined;
  if (turn.seat !== "witness") return { title: turn.speaker, text: turn.text, turn: turn.index };
  // A paraphrase, or words that the witness never said, have no one place: all that stands of the testimony is shown.
  const whole = marked === "testimony" || flags.includes("misquoted");
  const fated = fates(turns);
  const answers = whole ? turns.filter((each) => each.speaker === turn.speaker && !fated.has(each.index)) : [turn];
  const said = answers.flatMap((answer) => [turns.slice(0, answer.index).findLast(isQuestion) ?? [], answer].flat());
  return {
    title: turn.speaker,
    text: said.map((each) => `— ${each.text}`).join("\n"),
    turn: whole ? undefined : turn.index,
  };
}

function showMark(mark: HTMLElement | null) {
  if (mark?.parentElement) mark.parentElement.scrollTop = mark.offsetTop - 48;
}

function Excerpt({ source, quotation }: { source: Text & { turn?: number }; quotation?: string }) {
  const t = useWords("verdicts");
  const { kind = "", page } = source.opinion ?? {};
  const details = [...(source.details ?? []), t.opinions[kind] ?? "", page ? t.page({ page }) : ""];
  const [before, words, after] = (quotation && around(source.text, quotation)) || [source.text];
  return (
    <div className="source-text stack tight" lang={tagOf(source.title)}>
      <p className="small">
        <strong>{source.title}</strong> {source.turn !== undefined && <TurnLink index={source.turn} />}
        <span className="muted">
          {details.filter(Boolean).map((detail, at) => (
            <Fragment key={at}>
              {at > 0 && " · "}
              <Reason reason={detail} />
            </Fragment>
          ))}
        </span>
      </p>
      {source.notes?.map((note) => (
        <p key={note} className="muted fine">
          <Reason reason={note} />
        </p>
      ))}
      <blockquote className="prose" tabIndex={0}>
        {before}
        {words && <mark ref={showMark}>{words}</mark>}
        {after}
      </blockquote>
    </div>
  );
}

function Authority({ citation, name, days }: { citation: Checked; name: string; days: string[] }) {
  const t = useWords("verdicts");
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ["library", "cited", name, citation.text, citation.quotation, days],
    queryFn: ({ pageParam }) => lawText(citation, name, days, pageParam),
    initialPageParam: undefined as Place | undefined,
    getNextPageParam: (last) => last.next,
    select: ({ pages }) => pages[0] && { ...pages[0], text: pages.map((page) => page.text).join("") },
  });
  if (data)
    return (
      <>
        <Excerpt source={data} quotation={citation.quotation ?? undefined} />
        {hasNextPage && (
          <Button look="small" onClick={() => fetchNextPage()}>
            {t.readOn}
          </Button>
        )}
      </>
    );
  if (hasStatus(error, 404) || hasStatus(error, 400)) return <p className="muted small">{t.noText}</p>;
  return error ? <Failure error={error} /> : <Waiting />;
}

function FromSource({
  citation,
  branch,
  desk,
  day,
}: {
  citation: Checked;
  branch?: Branch;
  desk?: Desk;
  day?: string;
}) {
  const { kind = "", normalized, text, verdict } = citation;
  if (IN_RECORD.includes(kind)) {
    const found = branch && desk && recordText(citation, branch, desk);
    return found && <Excerpt source={found} quotation={kind === "quotation" ? text : undefined} />;
  }
  if (!normalized || verdict === "NOT_FOUND") return null;
  return (
    <Authority
      citation={citation}
      name={normalized}
      days={desk ? [desk.event_date, desk.hearing_date] : day ? [day] : []}
    />
  );
}

function InHearing({ citation, branch }: { citation: Checked; branch: Branch }) {
  const { data, error } = useQuery(deskQuery(branch.id, parseCursor(branch.cursor).epoch, branch.turns.length));
  if (data) return <FromSource citation={citation} branch={branch} desk={data} />;
  return error ? <Failure error={error} /> : <Waiting />;
}

function InDocument({ citation, branch, id }: { citation: Checked; branch: Branch; id: string }) {
  const paper = useQuery({ queryKey: ["document", branch.id, id], queryFn: () => documentIn(branch, id), gcTime: 0 });
  return (
    <Loaded query={paper}>
      {({ name, pages }) => (
        <Excerpt source={{ title: name, text: pages.flat().join("\n") }} quotation={citation.text} />
      )}
    </Loaded>
  );
}

/** The words of whatever a mark rests on. */
export function SourceText({ citation }: { citation: Checked }) {
  const { branch, day, guest } = use(CheckedAgainst);
  // A guest may open neither the case file nor the library.
  if (guest) return null;
  const id = /^document:(.+)/.exec(citation.source ?? "")?.[1];
  if (branch && id) return <InDocument citation={citation} branch={branch} id={id} />;
  return branch ? <InHearing citation={citation} branch={branch} /> : <FromSource citation={citation} day={day} />;
}
