import { X } from "lucide-react";
import { PassageLink } from "../../documents/Reading";
import { mainTagOf } from "../../preferences/language";
import { useWords } from "../../preferences/words";
import { IconButton } from "../../ui/Button";
import { Field, TextField } from "../../ui/fields";
import { Section } from "../../ui/Page";
import { useProcedures } from "../useProcedures";
import { onSide } from "./edits";
import { useChecking } from "./useChecking";

export function Heading() {
  const t = useWords("own-case");
  const { draft, files, set, lang } = useChecking();
  const procedures = new Map(Object.entries(useProcedures()));
  if (!procedures.has(draft.procedure)) procedures.set(draft.procedure, draft.procedure);
  const text = (name: "title" | "court" | "docket" | "cause" | "summary", rows?: number) => (
    <TextField
      label={t.heading[name]}
      rows={rows}
      lang={lang}
      value={draft[name]}
      onChange={(value) => set({ ...draft, [name]: value })}
    />
  );
  return (
    <div className="card stack">
      <div className="grid form-fields">
        <Field label={t.side}>
          <select value={draft.side} onChange={({ target }) => set(onSide(draft, target.value, files))}>
            {draft.parties.map(({ id, name, role }) => (
              <option key={id} value={id}>
                {[t.roles[role], name].filter(Boolean).join(" · ")}
              </option>
            ))}
          </select>
        </Field>
        <Field label={t.heading.procedure}>
          <select value={draft.procedure} onChange={({ target }) => set({ ...draft, procedure: target.value })}>
            {[...procedures].map(([id, title]) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </Field>
        {text("cause")}
        <Field label={t.heading.event_date}>
          <input
            type="date"
            value={draft.event_date ?? ""}
            onChange={({ target }) => set({ ...draft, event_date: target.value || null })}
          />
        </Field>
      </div>
      <details className="more">
        <summary>{t.caption}</summary>
        <div className="stack">
          <div className="grid form-fields">
            {text("title")}
            {text("court")}
            {text("docket")}
          </div>
          {text("summary", 4)}
        </div>
      </details>
    </div>
  );
}

export function Unplaced() {
  const t = useWords("own-case");
  const { draft, set } = useChecking();
  if (draft.unplaced.length === 0) return null;
  return (
    <Section title={`${t.unplaced} (${draft.unplaced.length})`} lead={t.unplacedLead}>
      <ul className="card ruled items unplaced">
        {draft.unplaced.map((each, at) => (
          <li key={at} className="item-line">
            <p className="item-title small">
              <span>
                <span className="muted">{t.unplacedParts[each.part]}</span>{" "}
                <span lang={mainTagOf(each.text)}>{each.text}</span>
              </span>
            </p>
            <div className="row item-tools">
              <PassageLink source={each.source} />
              <IconButton
                icon={X}
                label={t.dismiss}
                onClick={() => set({ ...draft, unplaced: draft.unplaced.filter((other) => other !== each) })}
              />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
