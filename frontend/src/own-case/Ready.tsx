import { useQuery } from "@tanstack/react-query";
import { Gavel } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { Offer } from "../account/Offer";
import { casesQuery } from "../api/queries";
import { paths } from "../app/paths";
import { Balance } from "../editor/checks";
import { SetupDialog } from "../home/SetupDialog";
import { useReadAhead } from "../home/useReadAhead";
import { mainTagOf, tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Informed } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Facts } from "../ui/Facts";
import { Section } from "../ui/Page";
import { Loaded } from "../ui/states";
import type { OwnCase } from "./queries";

export function Gaps({ missing, title, lead }: { missing: string[]; title: string; lead?: string }) {
  if (missing.length === 0) return null;
  return (
    <Section title={title} lead={lead}>
      <div className="card">
        <ul className="bullets small">
          {missing.map((gap, at) => (
            <li key={at} lang={mainTagOf(gap)}>
              {gap}
            </li>
          ))}
        </ul>
      </div>
    </Section>
  );
}

export function Ready({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const cases = useQuery(casesQuery);
  const [beginning, setBeginning] = useState(false);
  useReadAhead(own.id);
  return (
    <Loaded query={cases}>
      {(all) => {
        const entry = all.find(({ id }) => id === own.id);
        if (!entry) return null;
        const lang = tag(entry.language);
        return (
          <div className="with-aside">
            <div className="stack loose">
              <div className="card stack">
                <p className="eyebrow">
                  {entry.procedure_title} · <span lang={lang}>{entry.cause}</span>
                </p>
                <p className="prose" lang={lang}>
                  {entry.summary}
                </p>
                <Facts
                  rows={entry.parties.map(({ id, role, name }) => [
                    role,
                    id === own.side ? t.yourClient({ name }) : name,
                  ])}
                />
                <div className="row">
                  <Button look="primary" icon={Gavel} onClick={() => setBeginning(true)}>
                    {t.begin}
                  </Button>
                  <Link className="button" to={paths.ownCase(own.id, "draft")}>
                    {t.toCheck}
                  </Link>
                  {own.informed && <Informed />}
                </div>
                {own.drafted_by && <p className="muted fine">{t.draftedBy[own.drafted_by]}</p>}
              </div>
              <Offer own={own} />
              <Gaps missing={own.missing} title={t.missing} lead={t.missingLead} />
            </div>
            <Balance id={own.id} parties={entry.parties} />
            {beginning && <SetupDialog entry={entry} side={own.side} onClose={() => setBeginning(false)} />}
          </div>
        );
      }}
    </Loaded>
  );
}
