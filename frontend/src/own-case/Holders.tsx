import { Link } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { latest } from "../branches/tree";
import { tag, tagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { save } from "./check/saving";
import type { CaseFile } from "./queries";

export type Holders = Schema<"Holders">;

/** Of the case with its latest corrections. */
export async function holdersOf(id: string, file?: CaseFile) {
  await save(id).catch(() => {});
  return body(api.GET("/api/own-cases/{id}/holders", { params: { path: { id }, query: { file: file?.id } } }));
}

export function HeldInHearings({ hearings }: Pick<Holders, "hearings">) {
  const common = useWords("common");
  const { moment } = useFormats();
  return (
    <ul className="bullets small">
      {hearings
        .flatMap((hearing) => latest(hearing.branches) ?? [])
        .map((branch) => (
          <li key={branch.id}>
            <Link to={paths.branch(branch.id)} lang={tag(branch.language)}>
              {branch.title}
            </Link>{" "}
            <span className="muted">
              {common.turns({ count: branch.turns })} · {moment(branch.updated)}
            </span>
          </li>
        ))}
    </ul>
  );
}

/** What leaves the case with a paper. */
export function Removes({ removes }: Pick<Holders, "removes">) {
  const t = useWords("own-case");
  if (removes.length === 0) return null;
  return (
    <section className="stack tight" aria-label={t.removes}>
      <h3>{t.removes}</h3>
      <ul className="bullets small">
        {removes.map(({ part, text }, at) => (
          <li key={at}>
            <span className="muted">{t.parts[part]}</span> <span lang={tagOf(text)}>{text}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The copies that are not touched. Another user's has no address that this one may open. */
export function Stays({ stays }: Pick<Holders, "stays">) {
  const t = useWords("own-case");
  if (stays.length === 0) return null;
  return (
    <section className="stack tight" aria-label={t.stays}>
      <h3>{t.stays}</h3>
      <ul className="bullets small">
        {stays.map(({ kind, id, title, whose }, at) => (
          <li key={at}>
            <span className="muted">{whose ? t.theirHearing({ name: whose }) : t.copies[kind]}</span>{" "}
            <span lang={tagOf(title)}>{id ? <Link to={addresses[kind](id)}>{title}</Link> : title}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

const addresses = { case: paths.ownCase, consultation: paths.consultation, hearing: paths.branch };
