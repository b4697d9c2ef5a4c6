import { Check, Copy, ExternalLink } from "lucide-react";
import { useMemo, useState } from "react";
import { Link } from "react-router";
import type { Schema } from "../api/types";
import { lookOf } from "../citations/verdicts";
import { tagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge } from "../ui/Badge";
import { IconButton } from "../ui/Button";
import { Notice } from "../ui/states";
import { Prose } from "./Prose";

function Source({ source: { title, url, page, edition, kind } }: { source: Schema<"Reference"> }) {
  const t = useWords("consultation");
  const outside = url && /^https?:\/\//.test(url) && URL.canParse(url) && (
    <a href={url} target="_blank" rel="noreferrer" className="unbroken">
      {new URL(url).hostname} <ExternalLink />
    </a>
  );
  return (
    <li>
      <span lang={tagOf(title)}>{page ? <Link to={page}>{title}</Link> : title}</span>{" "}
      <span className="muted">
        <Reason reason={edition ?? ""} />
      </span>{" "}
      {outside} {kind === "web" && <Badge>{t.untrusted}</Badge>}
    </li>
  );
}

export function Answer({ answer }: { answer: Schema<"AnswerText"> }) {
  const t = useWords("consultation");
  const { day } = useFormats();
  const [copied, setCopied] = useState(false);
  const links = useMemo(() => answer.sources.map(({ url }) => url), [answer.sources]);
  const counted = (...tones: string[]) => answer.citations.filter((each) => tones.includes(lookOf(each).tone)).length;
  const [good, unsure, bad] = [counted("good"), counted("plain"), counted("bad", "warn")];
  return (
    <div className="answer card stack">
      <div className="row">
        <Badge tone={answer.brain === "model" ? "info" : "plain"}>{t.brains[answer.brain]}</Badge>
        {good > 0 && <Badge tone="good">{t.verified({ count: good })}</Badge>}
        {unsure > 0 && <Badge>{t.unverified({ count: unsure })}</Badge>}
        {bad > 0 && <Badge tone="bad">{t.wrong({ count: bad })}</Badge>}
        <span className="muted fine grows">
          {answer.citations.length > 0 && t.checkedOn({ days: answer.dates.map(day) })}
        </span>
        <IconButton
          icon={copied ? Check : Copy}
          label={copied ? t.copied : t.copy}
          onClick={() => navigator.clipboard?.writeText(answer.text).then(() => setCopied(true))}
          onBlur={() => setCopied(false)}
        />
      </div>
      {answer.fallback && (
        <Notice tone="warn">
          <Reason reason={answer.fallback} />
        </Notice>
      )}
      <Prose text={answer.text} citations={answer.citations} links={links} />
      {answer.sources.length > 0 && (
        <div className="sources stack tight">
          <h3 className="eyebrow">{t.sources}</h3>
          <ol className="small">
            {answer.sources.map((source, at) => (
              <Source key={at} source={source} />
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}
