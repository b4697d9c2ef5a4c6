import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { TurnLinks } from "../transcript/TurnLink";
import { Badge, type Tone } from "../ui/Badge";
import { Facts } from "../ui/Facts";
import { Folder, Passage } from "../ui/papers";
import { Empty } from "../ui/states";
import type { TabProps } from "./tab";

type Status = Schema<"ExhibitLine">["status"];

const TONES: Partial<Record<Status, Tone>> = {
  offered: "info",
  heard: "warn",
  reserved: "warn",
  admitted: "good",
  weakened: "warn",
  excluded: "bad",
};

export function ExhibitStatus({ status }: { status: Status }) {
  return <Badge tone={TONES[status]}>{useWords("desk").statuses[status]}</Badge>;
}

function Exhibit({ exhibit, lang }: { exhibit: Schema<"ExhibitLine">; lang: string }) {
  const t = useWords("desk");
  const { paper, status, purpose, challenges, reason, turns } = exhibit;
  const title = (
    <span lang={lang}>
      <strong>{paper.label}</strong> {paper.title}
    </span>
  );
  const facts = [
    [t.purpose, purpose && <span lang={lang}>{purpose}</span>],
    [t.challengedOn, challenges.map((ground) => t.grounds[ground]).join(" · ")],
    [t.ruling, reason && <span lang={lang}>{reason}</span>],
    [t.inRecord, turns.length > 0 && <TurnLinks turns={turns} />],
  ] as const;
  return (
    <Folder title={title} status={<ExhibitStatus status={status} />} open={status === "offered" || status === "heard"}>
      <Passage text={paper.text} lang={lang} />
      <Facts rows={facts} />
    </Folder>
  );
}

export function Exhibits({ desk, lang }: TabProps) {
  const t = useWords("desk");
  if (desk.exhibits.length === 0) return <Empty title={t.noExhibits} />;
  return (
    <div className="stack loose">
      {desk.parties.map((party) => {
        const exhibits = desk.exhibits.filter(({ paper }) => paper.side === party.id);
        return (
          exhibits.length > 0 && (
            <div key={party.id} className="stack tight">
              <h2 className="eyebrow">
                {party.role} · {party.name}
              </h2>
              {exhibits.map((exhibit) => (
                <Exhibit key={exhibit.paper.id} exhibit={exhibit} lang={lang} />
              ))}
            </div>
          )
        );
      })}
    </div>
  );
}
