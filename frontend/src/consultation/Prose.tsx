import { useMemo } from "react";
import Markdown, { type Components } from "react-markdown";
import cjkFriendly from "remark-cjk-friendly";
import gfm from "remark-gfm";
import { MarkOpening, Pieces } from "../citations/Cited";
import type { Checked } from "../citations/verdicts";
import { mainTagOf } from "../preferences/language";
import { fenced, markCitations, nestHeadings } from "./marking";

type Props = { text: string; citations: Checked[]; links?: (string | null)[] };

const NO_LINKS: string[] = [];
/** The law that an answer quotes or names may be in another language than the answer. */
const QUOTED = /^>.*|《.*?》(?:第.*?条)?/gm;

type Drawn = { type?: string; value?: string; children?: Drawn[] };
const textOf = (node?: Drawn): string => node?.value ?? node?.children?.map(textOf).join("") ?? "";

/** Markdown with its citations marked. It loads nothing, shows HTML as text, and links only to `links`. */
export function Prose({ text, citations, links = NO_LINKS }: Props) {
  const components = useMemo<Components>(
    () => ({
      mark({ node, children }) {
        const mark = citations[Number(node?.properties.index)];
        if (!mark) return children;
        if (node?.properties.whole) return <Pieces pieces={[{ text: String(children), mark }]} />;
        return <MarkOpening citation={mark}>{children}</MarkOpening>;
      },
      // An address that no tool read could have been made up, or made to carry a secret.
      a: ({ href = "", children }) =>
        links.some((link) => link && (link === href || encodeURI(link) === href)) ? (
          <a href={href} target="_blank" rel="noreferrer">
            {children}
          </a>
        ) : (
          children
        ),
      blockquote: ({ node, children }) => <blockquote lang={mainTagOf(textOf(node))}>{children}</blockquote>,
      img: ({ alt }) => alt,
      input: ({ checked }) => (checked ? "☑" : "☐"),
      table: ({ children }) => (
        <div className="table-frame" tabIndex={0}>
          <table>{children}</table>
        </div>
      ),
    }),
    [citations, links],
  );
  const drawn = useMemo(
    () => (
      <Markdown
        remarkPlugins={[[gfm, { singleTilde: false }], cjkFriendly]}
        rehypePlugins={[markCitations, nestHeadings]}
        components={components}
      >
        {fenced(text, citations)}
      </Markdown>
    ),
    [text, citations, components],
  );
  return (
    <div className="markdown" lang={mainTagOf(text.replace(QUOTED, ""))}>
      {drawn}
    </div>
  );
}
