import { useWords } from "../preferences/words";
import "./own-case.css";
import { FilePlus } from "lucide-react";
import { Link } from "react-router";
import { paths } from "../app/paths";
import { tagOf } from "../preferences/language";
import { Section } from "../ui/Page";
import type { OwnCase } from "./queries";

/** The home page's way in, with the cases that the user has begun. */
export function OwnCases({ cases }: { cases: OwnCase[] }) {
  const t = useWords("own-case");
  const begin = (
    <Link className="button primary" to={paths.ownCase()}>
      <FilePlus />
      {t.bring}
    </Link>
  );
  return (
    <Section title={t.title} lead={t.homeLead} actions={begin}>
      {cases.length > 0 && (
        <ul className="grid own-cases">
          {cases.map(({ id, title, playable, files }) => {
            const name = title ?? files[0]?.name ?? t.untitled;
            return (
              <li key={id} className="card case">
                <h3 lang={tagOf(name)}>
                  <Link to={paths.ownCase(id, playable ? "ready" : "papers")}>{name}</Link>
                </h3>
                <p className="muted small">{`${playable ? t.playable : t.notDrafted} · ${t.paperCount({ count: files.length })}`}</p>
              </li>
            );
          })}
        </ul>
      )}
    </Section>
  );
}
