import "./citations.css";
import * as Popover from "@radix-ui/react-popover";
import { Fragment, type ReactNode } from "react";
import { cut, type Piece, paragraphs } from "./spans";
import { type Checked, Finding, lookOf, useVerdictWords } from "./verdicts";

function Mark({ text, citation }: { text: string; citation: Checked }) {
  const verdict = useVerdictWords().verdicts[citation.verdict];
  const { tone, Icon } = lookOf(citation);
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        {/* biome-ignore lint/a11y/useSemanticElements: a button element cannot break across lines */}
        <span
          className={`citation ${tone}`}
          role="button"
          tabIndex={0}
          title={verdict}
          data-verdict={citation.verdict}
          data-start={citation.span[0]}
          onKeyDown={(event) => {
            if (event.key !== "Enter" && event.key !== " ") return;
            event.preventDefault();
            event.currentTarget.click();
          }}
        >
          {text}
          <span className="citation-sign" role="img" aria-label={verdict}>
            <Icon />
          </span>
        </span>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover padded" sideOffset={4} collisionPadding={8} aria-label={verdict}>
          <Finding citation={citation} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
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
