import { CircleCheck, CircleHelp, CircleX, TriangleAlert } from "lucide-react";
import type { Verdict } from "../api/types";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge, type Tone } from "../ui/Badge";

export type Checked = {
  text: string;
  span: number[];
  verdict: Verdict;
  kind?: string;
  normalized?: string | null;
  flags?: string[];
  note?: string;
  source?: string | null;
  pin?: number | null;
  quotation?: string | null;
};

const LOOKS = {
  OK: { tone: "good", Icon: CircleCheck },
  MISMATCH: { tone: "bad", Icon: TriangleAlert },
  NOT_FOUND: { tone: "bad", Icon: CircleX },
  UNVERIFIED: { tone: "plain", Icon: CircleHelp },
} satisfies Record<Verdict, { tone: Tone; Icon: unknown }>;

type Judged = Pick<Checked, "verdict" | "flags">;
/** A source speaks against it, though not surely. */
const WARNINGS = [
  ...["overruled", "implausible", "figure_differs", "content_differs", "renumbered", "misquoted", "negation_omitted"],
  ...[
    "wrong_name",
    "wrong_pin",
    "wrong_opinion",
    "other_page",
    "other_subsection",
    "not_majority",
    "quotation_unconfirmed",
  ],
];
const UNCHECKED = ["paraphrase_unchecked", "pin_unchecked", "quotation_unchecked"];

const toneOf = (flag: string, citation: Judged): Tone =>
  UNCHECKED.includes(flag) ? "plain" : flag !== "overruled" && needsALook(citation) ? "warn" : "bad";

/** No source contradicts it, and it must still not look safe: an overruled case, say, or a volume out of its time. */
export const needsALook = ({ verdict, flags = [] }: Judged) =>
  LOOKS[verdict].tone !== "bad" && flags.some((flag) => WARNINGS.includes(flag));

export const lookOf = (citation: Judged) =>
  needsALook(citation) ? { tone: "warn" as const, Icon: TriangleAlert } : LOOKS[citation.verdict];

/** Only a web address becomes a link: the text comes from a document or a download. */
export function Source({ source }: { source: string | null | undefined }) {
  const t = useWords("verdicts");
  // A place in the record is named by the note.
  if (!source || /^((exhibit|turn|pleading|statement|document):|dossier$)/.test(source)) return null;
  return /^https?:\/\/\S+$/.test(source) ? (
    <a className="small" href={source} target="_blank" rel="noreferrer">
      {t.source}
    </a>
  ) : (
    <p className="muted small">
      <Reason reason={source} />
    </p>
  );
}

export function Finding({ citation }: { citation: Omit<Checked, "span"> }) {
  const t = useWords("verdicts");
  if (citation.kind === "hypothetical") {
    return (
      <div className="stack tight">
        <Badge tone="info">{t.hypothetical}</Badge>
        <p className="small">{t.supposed}</p>
      </div>
    );
  }
  return (
    <div className="stack tight">
      <div className="row">
        <Badge tone={lookOf(citation).tone}>{t.verdicts[citation.verdict]}</Badge>
        {citation.flags?.map(
          (flag) =>
            t.flags[flag] && (
              <Badge key={flag} tone={toneOf(flag, citation)}>
                {t.flags[flag]}
              </Badge>
            ),
        )}
      </div>
      <strong lang={tagOf(citation.text)}>{citation.text}</strong>
      {citation.note && (
        <p className="muted small">
          <Reason reason={citation.note} />
        </p>
      )}
      {citation.source && !citation.note?.includes(citation.source) && <Source source={citation.source} />}
    </div>
  );
}
