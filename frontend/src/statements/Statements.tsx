import * as Popover from "@radix-ui/react-popover";
import { Check, CircleHelp, CircleX } from "lucide-react";
import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { Said, Whence } from "./Quoted";

type Statement = Schema<"StatementLine">;

const LOOKS = {
  contradicted: { tone: "bad", Icon: CircleX },
  unsupported: { tone: "warn", Icon: CircleHelp },
  supported: { tone: "good", Icon: Check },
};

function Passages({ quotes, lang }: { quotes: Statement["quotes"]; lang: string }) {
  const t = useWords("statements");
  return (
    <Popover.Root>
      <Popover.Trigger className="link">{t.passage}</Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className="popover padded stack" sideOffset={4} collisionPadding={8} aria-label={t.passage}>
          {quotes.map((quote, at) => (
            <figure key={at} className="stack tight passage">
              <figcaption className="sentence small">
                <Whence quote={quote} />
              </figcaption>
              <blockquote className="prose">
                <Said question={quote.question} text={quote.text} lang={lang} />
              </blockquote>
            </figure>
          ))}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}

function Listed({ statements, lang }: { statements: Statement[]; lang: string }) {
  const t = useWords("statements");
  return statements.map(({ words, support, quotes }, at) => {
    if (support === "none") return null;
    const { tone, Icon } = LOOKS[support];
    return (
      <p key={at} className={tone} data-support={support}>
        <Icon />
        <span>
          {support !== "supported" && <strong>{t.supports[support]} </strong>}
          <q lang={lang}>{words}</q> {quotes.length > 0 && <Passages quotes={quotes} lang={lang} />}
        </span>
      </p>
    );
  });
}

type Props = { statements: Statement[]; lang: string /** The words are still being written. */; live?: boolean };

/** How the facts in a speech stand against the record. Those that it bears out are folded away. */
export function Statements({ statements, lang, live }: Props) {
  const t = useWords("statements");
  const having = (support: Statement["support"]) => statements.filter((each) => each.support === support);
  const supported = having("supported");
  const doubtful = [...having("contradicted"), ...having("unsupported")];
  if (supported.length + doubtful.length === 0) return null;
  return (
    <div className="statements" role={live ? "status" : undefined}>
      <Listed statements={doubtful} lang={lang} />
      {supported.length > 0 && (
        <details>
          <summary>{t.borneOut({ count: supported.length })}</summary>
          <Listed statements={supported} lang={lang} />
        </details>
      )}
    </div>
  );
}
