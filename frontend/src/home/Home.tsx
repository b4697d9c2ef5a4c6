import { useWords } from "../preferences/words";
import "./home.css";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { useIsAdmin } from "../account/me";
import { casesQuery, healthQuery } from "../api/queries";
import type { Language, Schema } from "../api/types";
import { paths } from "../app/paths";
import { Due } from "../classes/Work";
import { MySeats } from "../company/MySeats";
import { ReadingNotice } from "../local-models/ReadingNotice";
import { OwnCases } from "../own-case/OwnCases";
import { ownCasesQuery } from "../own-case/queries";
import { tag, tagOf, useLanguage } from "../preferences/language";
import { Page, Section } from "../ui/Page";
import { Empty, Loaded, Notice } from "../ui/states";
import { useProvenance } from "./choices";
import { MyHearings } from "./MyHearings";
import { SetupDialog } from "./SetupDialog";

type Case = Schema<"CaseEntry">;

function CaseCard({ entry, from, onChoose }: { entry: Case; from: string; onChoose: () => void }) {
  return (
    <li className="card case" lang={tag(entry.language)} data-case={entry.id}>
      <p className="eyebrow" lang={tagOf(entry.procedure_title)}>
        {entry.procedure_title}
      </p>
      <h3>
        <button type="button" onClick={onChoose}>
          {entry.title}
        </button>
      </h3>
      <p className="case-cause sentence">{entry.cause}</p>
      <p className="case-summary">{entry.summary}</p>
      {from && (
        <p className="fine" lang={tagOf(from)}>
          {from}
        </p>
      )}
    </li>
  );
}

export function Home() {
  const t = useWords("home");
  const admin = useIsAdmin();
  const [language] = useLanguage();
  const cases = useQuery(casesQuery);
  const provenance = useProvenance(cases.data ?? []);
  const own = useQuery(ownCasesQuery).data ?? [];
  const health = useQuery(healthQuery).data;
  const [chosen, setChosen] = useState<Case>();
  const courts: Language[] = language === "zh" ? ["zh", "en"] : ["en", "zh"];
  return (
    <Page title={t.title} lead={t.lead}>
      <Notice actions={admin && health && !health.model && <Link to={paths.settings()}>{t.addModel}</Link>}>
        <strong>{t.practice}</strong> {health && (health.model ? t.model({ name: health.model }) : t.rules)}
      </Notice>
      <ReadingNotice />
      <Due />
      <div className="with-aside">
        <div className="stack loose">
          <OwnCases cases={own} />
          <Loaded query={cases}>
            {(all) =>
              all.length === 0 ? (
                <Empty title={t.noCases} />
              ) : (
                courts.map((court) => (
                  <Section key={court} title={t.courts[court]}>
                    <ul className="grid">
                      {all
                        .filter((entry) => entry.language === court && !own.some(({ id }) => id === entry.id))
                        .map((entry) => (
                          <CaseCard
                            key={entry.id}
                            entry={entry}
                            from={provenance(entry)}
                            onChoose={() => setChosen(entry)}
                          />
                        ))}
                    </ul>
                  </Section>
                ))
              )
            }
          </Loaded>
        </div>
        <div className="stack loose">
          <MySeats />
          <MyHearings />
        </div>
      </div>
      {chosen && <SetupDialog entry={chosen} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
