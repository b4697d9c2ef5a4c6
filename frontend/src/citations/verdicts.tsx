import { CircleCheck, CircleHelp, CircleX, TriangleAlert } from "lucide-react";
import type { Verdict } from "../api/types";
import { dictionary, tagOf } from "../preferences/language";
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

export const useVerdictWords = dictionary(
  {
    verdicts: { OK: "Verified", MISMATCH: "Mismatch", NOT_FOUND: "Not found", UNVERIFIED: "Not verified" },
    flags: {
      overruled: "Overruled",
      repealed: "Repealed",
      unsupported: "The source does not support this",
      implausible: "Probably wrong",
      figure_differs: "Figure differs",
      other_page: "Check the page",
      not_majority: "Not the court’s opinion",
      quotation_unconfirmed: "Quoted words not confirmed",
      paraphrase_unchecked: "Paraphrase not checked",
    } as Record<string, string>,
    source: "Source",
    opinions: {
      majority: "Opinion of the court",
      plurality: "Plurality",
      concurrence: "Concurrence",
      dissent: "Dissent",
      in_part: "Separate opinion",
      syllabus: "Syllabus",
    } as Record<string, string>,
    page: (page: number) => `from page ${page}`,
    readOn: "Read on",
    noText: "Its text is not at hand.",
    hypothetical: "Hypothetical",
    supposed: "Counsel asks the court to suppose this. It is not evidence, and counts for nothing in the ruling.",
  },
  {
    verdicts: { OK: "已核实", MISMATCH: "与原文不符", NOT_FOUND: "查无此条", UNVERIFIED: "未能核实" },
    flags: {
      overruled: "已被推翻",
      repealed: "已废止",
      unsupported: "来源不支持该说法",
      implausible: "很可能有误",
      figure_differs: "数字不一致",
      other_page: "请核对页码",
      not_majority: "并非法院意见",
      quotation_unconfirmed: "引文未获证实",
      paraphrase_unchecked: "转述未核对",
    },
    source: "来源",
    opinions: {
      majority: "法院意见",
      plurality: "相对多数意见",
      concurrence: "协同意见",
      dissent: "反对意见",
      in_part: "单独意见",
      syllabus: "判决提要",
    },
    page: (page) => `自第 ${page} 页起`,
    readOn: "继续阅读",
    noText: "暂无其原文。",
    hypothetical: "假设",
    supposed: "这是代理人提出的假设情形，不是证据，也不计入裁判。",
  },
);

const LOOKS = {
  OK: { tone: "good", Icon: CircleCheck },
  MISMATCH: { tone: "bad", Icon: TriangleAlert },
  NOT_FOUND: { tone: "bad", Icon: CircleX },
  UNVERIFIED: { tone: "plain", Icon: CircleHelp },
} satisfies Record<Verdict, { tone: Tone; Icon: unknown }>;

type Judged = Pick<Checked, "verdict" | "flags">;
const WARNINGS = ["overruled", "implausible", "figure_differs", "other_page", "not_majority", "quotation_unconfirmed"];

const toneOf = (flag: string): Tone =>
  flag === "paraphrase_unchecked" ? "plain" : flag !== "overruled" && WARNINGS.includes(flag) ? "warn" : "bad";

/** No source contradicts it, and it must still not look safe: an overruled case, say, or a volume out of its time. */
export const needsALook = ({ verdict, flags = [] }: Judged) =>
  LOOKS[verdict].tone !== "bad" && flags.some((flag) => WARNINGS.includes(flag));

export const lookOf = (citation: Judged) =>
  needsALook(citation) ? { tone: "warn" as const, Icon: TriangleAlert } : LOOKS[citation.verdict];

/** Only a web address becomes a link: the text comes from a document or a download. */
export function Source({ source }: { source: string | null | undefined }) {
  const t = useVerdictWords();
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
  const t = useVerdictWords();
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
              <Badge key={flag} tone={toneOf(flag)}>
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
