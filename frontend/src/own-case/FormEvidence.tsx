import { Plus } from "lucide-react";
import { useState } from "react";
import { PassageLink } from "../documents/Reading";
import { mainTagOf, tag, tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Check, Field, TextField } from "../ui/fields";
import { Section } from "../ui/Page";
import { Passage } from "../ui/papers";
import { elementsIn, type Part, privatePaperOf, toggled } from "./form";
import type { CaseFile, Form, Role, Template } from "./queries";

type Exhibit = NonNullable<Form["exhibits"]>[number];

function Whose({ template, value, onChange }: { template: Template; value: Role; onChange: (side: Role) => void }) {
  return (
    <Field label={useWords("own-case").whose}>
      <select value={value} onChange={({ target }) => onChange(target.value as Role)}>
        <option value="first">{template.roles.first}</option>
        <option value="second">{template.roles.second}</option>
      </select>
    </Field>
  );
}

/** Ticking is leave to use these words in court, so they are shown whole beside the tick. */
function PrivateWords({ paper, words }: { paper: CaseFile; words: (string | undefined)[] }) {
  const text = words.filter(Boolean).join("\n");
  return (
    <>
      <p className="muted small">{useWords("own-case").fromPrivate({ name: paper.name })}</p>
      {text && (
        <blockquote className="private-words">
          <Passage text={text} lang={mainTagOf(text)} />
        </blockquote>
      )}
    </>
  );
}

type Props = Part & { files: CaseFile[] };

type ExhibitProps = Omit<Props, "edit"> & { exhibit: Exhibit; change: (part: Partial<Exhibit>) => void };

function ExhibitRow({ form, template, files, exhibit, change }: ExhibitProps) {
  const t = useWords("own-case");
  const { kinds } = useWords("editor");
  const lang = tag(template.language);
  const paper = privatePaperOf(exhibit, files);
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
        {paper && <Badge tone="warn">{t.private}</Badge>}
        <PassageLink source={exhibit.source} />
      </div>
      {paper && <PrivateWords paper={paper} words={[exhibit.text, exhibit.purpose]} />}
      {exhibit.include && (
        <>
          {!paper && (
            <p className="muted small excerpt" lang={lang}>
              {exhibit.purpose || exhibit.text}
            </p>
          )}
          <fieldset className="row proves" aria-label={t.proves({ name })}>
            <span className="small">{t.helpsOn({ role: template.roles[exhibit.side] ?? "" })}</span>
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
                {!paper && <Whose template={template} value={exhibit.side} onChange={(side) => change({ side })} />}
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

export function Exhibits({ form, template, files, edit }: Props) {
  const t = useWords("own-case");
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
              files={files}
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

export function Witnesses({ form: { witnesses = [], side = "first" }, template, files, edit }: Props) {
  const t = useWords("own-case");
  const lang = tag(template.language);
  return (
    <Section title={t.witnesses}>
      {witnesses.length > 0 && (
        <ul className="card ruled">
          {witnesses.map((witness, at) => {
            const change = (part: Partial<typeof witness>) =>
              edit({ witnesses: witnesses.with(at, { ...witness, ...part }) });
            const paper = privatePaperOf(witness, files);
            return (
              <li key={at} className="stack tight">
                <div className="row">
                  <Check checked={witness.include} onChange={({ target }) => change({ include: target.checked })}>
                    <strong lang={witness.name ? lang : undefined}>{witness.name || t.newWitness}</strong>
                  </Check>
                  {paper && <Badge tone="warn">{t.private}</Badge>}
                  <PassageLink source={witness.source} />
                </div>
                {paper && <PrivateWords paper={paper} words={[witness.role, witness.statement]} />}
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
                      {!paper && (
                        <Whose template={template} value={witness.side} onChange={(whose) => change({ side: whose })} />
                      )}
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
