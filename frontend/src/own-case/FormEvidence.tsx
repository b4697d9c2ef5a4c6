import { Plus } from "lucide-react";
import { useState } from "react";
import { PassageLink } from "../documents/Reading";
import { useWords as useEditorWords } from "../editor/words";
import { tag, tagOf } from "../preferences/language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Check, Field, TextField } from "../ui/fields";
import { Section } from "../ui/Page";
import { elementsIn, type Part, toggled } from "./form";
import type { Form, Role, Template } from "./queries";
import { useWords } from "./words";

type Exhibit = NonNullable<Form["exhibits"]>[number];

function Whose({ template, value, onChange }: { template: Template; value: Role; onChange: (side: Role) => void }) {
  return (
    <Field label={useWords().whose}>
      <select value={value} onChange={({ target }) => onChange(target.value as Role)}>
        <option value="first">{template.roles.first}</option>
        <option value="second">{template.roles.second}</option>
      </select>
    </Field>
  );
}

type ExhibitProps = Omit<Part, "edit"> & { exhibit: Exhibit; change: (part: Partial<Exhibit>) => void };

function ExhibitRow({ form, template, exhibit, change }: ExhibitProps) {
  const t = useWords();
  const { kinds } = useEditorWords();
  const lang = tag(template.language);
  const [suggested] = useState(exhibit);
  const name = [exhibit.label, exhibit.title].filter(Boolean).join(" ") || t.newExhibit;
  const elements = elementsIn({ form, template }).filter(
    ({ id }) => !form.admitted?.includes(id) || [suggested, exhibit].some(({ proves }) => proves?.includes(id)),
  );
  return (
    <li className="stack tight exhibit">
      <div className="row">
        <Check checked={exhibit.include} onChange={({ target }) => change({ include: target.checked })}>
          <strong lang={tagOf(name)}>{name}</strong>
        </Check>
        <Badge tone={exhibit.side === form.side ? "info" : "plain"}>{template.roles[exhibit.side]}</Badge>
        <PassageLink source={exhibit.source} />
      </div>
      {exhibit.include && (
        <>
          <p className="muted small excerpt" lang={lang}>
            {exhibit.purpose || exhibit.text}
          </p>
          <fieldset className="row proves" aria-label={t.proves(name)}>
            <span className="small">{t.helpsOn(template.roles[exhibit.side] ?? "")}</span>
            {elements.map(({ id, issue }) => (
              <Check
                key={id}
                checked={!!exhibit.proves?.includes(id)}
                onChange={() => change({ proves: toggled(exhibit.proves, id) })}
              >
                <span lang={tagOf(issue)}>{issue}</span>
              </Check>
            ))}
          </fieldset>
          {!exhibit.proves?.length && <p className="fallback">{t.provesNothing}</p>}
          <details className="more" open={!suggested.title}>
            <summary>{t.correct}</summary>
            <div className="stack">
              <div className="grid form-fields">
                <TextField label={t.label} lang={lang} value={exhibit.label} onChange={(label) => change({ label })} />
                <TextField
                  required
                  label={t.exhibitTitle}
                  lang={lang}
                  value={exhibit.title}
                  onChange={(title) => change({ title })}
                />
                <Whose template={template} value={exhibit.side} onChange={(side) => change({ side })} />
                <Field label={t.exhibitKind}>
                  <select
                    value={exhibit.kind}
                    onChange={({ target }) => change({ kind: target.value as Exhibit["kind"] })}
                  >
                    {Object.entries(kinds).map(([kind, called]) => (
                      <option key={kind} value={kind}>
                        {called}
                      </option>
                    ))}
                  </select>
                </Field>
              </div>
              <TextField
                label={t.exhibitText}
                rows={4}
                lang={lang}
                value={exhibit.text}
                onChange={(text) => change({ text })}
              />
              <TextField
                label={t.purpose}
                rows={2}
                lang={lang}
                value={exhibit.purpose}
                onChange={(purpose) => change({ purpose })}
              />
              <Check checked={!!exhibit.exchanged} onChange={({ target }) => change({ exchanged: target.checked })}>
                {t.exchanged}
              </Check>
            </div>
          </details>
        </>
      )}
    </li>
  );
}

export function Exhibits({ form, template, edit }: Part) {
  const t = useWords();
  const { exhibits = [], side = "first" } = form;
  return (
    <Section title={t.exhibits} lead={exhibits.length > 0 ? t.exhibitsLead : t.noExhibits}>
      {exhibits.length > 0 && (
        <ul className="card ruled">
          {exhibits.map((exhibit, at) => (
            <ExhibitRow
              key={at}
              form={form}
              template={template}
              exhibit={exhibit}
              change={(part) => edit({ exhibits: exhibits.with(at, { ...exhibit, ...part }) })}
            />
          ))}
        </ul>
      )}
      <Button icon={Plus} onClick={() => edit({ exhibits: [...exhibits, { include: true, title: "", side }] })}>
        {t.addExhibit}
      </Button>
    </Section>
  );
}

export function Witnesses({ form: { witnesses = [], side = "first" }, template, edit }: Part) {
  const t = useWords();
  const lang = tag(template.language);
  return (
    <Section title={t.witnesses}>
      {witnesses.length > 0 && (
        <ul className="card ruled">
          {witnesses.map((witness, at) => {
            const change = (part: Partial<typeof witness>) =>
              edit({ witnesses: witnesses.with(at, { ...witness, ...part }) });
            return (
              <li key={at} className="stack tight">
                <div className="row">
                  <Check checked={witness.include} onChange={({ target }) => change({ include: target.checked })}>
                    <strong lang={witness.name ? lang : undefined}>{witness.name || t.newWitness}</strong>
                  </Check>
                  <PassageLink source={witness.source} />
                </div>
                {witness.include && (
                  <>
                    <div className="grid form-fields">
                      <TextField
                        required
                        label={t.name}
                        lang={lang}
                        value={witness.name}
                        onChange={(name) => change({ name })}
                      />
                      <TextField
                        label={t.role}
                        lang={lang}
                        value={witness.role}
                        onChange={(role) => change({ role })}
                      />
                      <Whose template={template} value={witness.side} onChange={(whose) => change({ side: whose })} />
                    </div>
                    <TextField
                      required
                      label={t.statement}
                      rows={3}
                      lang={lang}
                      value={witness.statement}
                      onChange={(statement) => change({ statement })}
                    />
                  </>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <Button
        icon={Plus}
        onClick={() => edit({ witnesses: [...witnesses, { include: true, name: "", statement: "", side }] })}
      >
        {t.addWitness}
      </Button>
    </Section>
  );
}
