import { useWords } from "../preferences/words";
import "./citations.css";
import * as Popover from "@radix-ui/react-popover";
import { Fragment, type ReactNode } from "react";
import { Badge } from "../ui/Badge";
import { SourceText } from "./SourceText";
import { cut, type Piece, paragraphs } from "./spans";
import { type Checked, Finding, lookOf } from "./verdicts";

function Mark({ text, citation }: { text: string; citation: Checked }) {
  const t = useWords("verdicts");
  const supposed = citation.kind === "hypothetical";
  const verdict = supposed ? t.hypothetical : t.verdicts[citation.verdict];
  const { tone, Icon } = lookOf(citation);
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        {/* biome-ignore lint/a11y/useSemanticElements: a button element cannot break across lines */}
        <span
          className={`citation ${supposed ? "info" : tone}`}
          role="button"
          tabIndex={0}
          title={verdict}
          data-verdict={citation.verdict}
          data-kind={citation.kind}
          data-start={citation.span[0]}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            event.currentTarget.click();
          }}
        >
          {text}
          {supposed ? (
            <Badge tone="info">{verdict}</Badge>
          ) : (
            <span className="citation-sign" role="img" aria-label={verdict}>
              <Icon />
            </span>
          )}
        </span>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover padded cited stack"
          sideOffset={4}
          collisionPadding={8}
          aria-label={verdict}
        >
          <Finding citation={citation} />
          <SourceText citation={citation} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

/** The first part of a citation that emphasis cuts up. Its last part carries the sign and the finding. */
export function MarkOpening({ citation, children }: { citation: Checked; children: ReactNode }) {
  return <span className={`citation ${lookOf(citation).tone}`}>{children}</span>;
}

type PiecesProps = { pieces: Piece<Checked>[]; plain?: (text: string) => ReactNode };

export function Pieces({ pieces, plain }: PiecesProps) {
  return pieces.map(({ text, mark }, at) => (
    <Fragment key={at}>{mark ? <Mark text={text} citation={mark} /> : (plain?.(text) ?? text)}</Fragment>
  ));
}

/** The paragraphs of a text, with each citation marked by its verdict. */
export function Cited({ text, citations }: { text: string; citations: Checked[] }) {
  return paragraphs(cut(text, citations)).map((pieces, at) => (
    <p key={at}>
      <Pieces pieces={pieces} />
    </p>
  ));
}
