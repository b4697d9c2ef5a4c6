import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { PassageLink } from "../documents/Reading";
import { tag, tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button, IconButton } from "../ui/Button";
import { Check, Field, TextField } from "../ui/fields";
import { Section } from "../ui/Page";
import { elementsIn, type Part, toggled } from "./form";

export function Parties({ form, template, edit }: Part) {
  const t = useWords("own-case");
  const lang = tag(template.language);
  // With no pleading, the facts are all that there is to check.
  const [sketched] = useState(!form.first?.pleading);
  return (
    <Section title={t.parties} lead={t.partiesLead}>
      <div className="card stack">
        <div className="grid">
          {(["first", "second"] as const).map((role) => {
            const party = form[role] ?? {};
            const change = (field: keyof typeof party) => (value: string) =>
              edit({ [role]: { ...party, [field]: value } });
            return (
              <fieldset key={role} className="stack tight">
                <legend className="eyebrow">{template.roles[role]}</legend>
                <TextField label={t.name} lang={lang} value={party.name} onChange={change("name")} />
                <TextField
                  label={t.pleading}
                  rows={6}
                  lang={lang}
                  value={party.pleading}
                  onChange={change("pleading")}
                />
                <TextField label={t.details} rows={1} lang={lang} value={party.details} onChange={change("details")} />
              </fieldset>
            );
          })}
        </div>
        <details className="more" open={sketched}>
          <summary>{t.caption}</summary>
          <div className="stack">
            <div className="grid form-fields">
              {(["title", "court", "docket"] as const).map((name) => (
                <TextField
                  key={name}
                  label={t.heading[name]}
                  lang={lang}
                  value={form[name]}
                  onChange={(value) => edit({ [name]: value })}
                />
              ))}
              <Field label={t.heading.event_date}>
                <input
                  type="date"
                  value={form.event_date ?? ""}
                  onChange={({ target }) => edit({ event_date: target.value || null })}
                />
              </Field>
            </div>
            <TextField
              label={t.heading.facts}
              rows={4}
              lang={lang}
              value={form.facts}
              onChange={(facts) => edit({ facts })}
            />
          </div>
        </details>
      </div>
    </Section>
  );
}

const MOST_QUESTIONS = 6;

export function Questions({ form: { questions = [] }, template, edit }: Part) {
  const t = useWords("own-case");
  const shown = questions.length > 0 ? questions : [{ text: "", appellant_says_yes: true }];
  return (
    <Section title={t.questions}>
      <ul className="card ruled">
        {shown.map((question, at) => {
          const change = (part: Partial<typeof question>) =>
            edit({ questions: shown.with(at, { ...question, ...part }) });
          return (
            <li key={at} className="stack tight">
              <TextField
                required
                label={t.question({ number: at + 1 })}
                rows={2}
                lang={tag(template.language)}
                value={question.text}
                onChange={(text) => change({ text })}
              />
              <div className="row spread">
                <Check
                  checked={question.appellant_says_yes}
                  onChange={({ target }) => change({ appellant_says_yes: target.checked })}
                >
                  {t.saysYes({ role: template.roles.first ?? "" })}
                </Check>
                {at > 0 && at === shown.length - 1 && (
                  <IconButton icon={Trash2} label={t.remove} onClick={() => edit({ questions: shown.slice(0, -1) })} />
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {shown.length < MOST_QUESTIONS && (
        <Button icon={Plus} onClick={() => edit({ questions: [...shown, { text: "", appellant_says_yes: true }] })}>
          {t.addQuestion}
        </Button>
      )}
    </Section>
  );
}

export function Claims({ form, template, edit }: Part) {
  const t = useWords("own-case");
  const { claims = [] } = form;
  const elements = elementsIn({ form, template });
  const disputed = elements.filter(({ id }) => !form.admitted?.includes(id));
  return (
    <Section title={t.claims}>
      <div className="card stack">
        <ul className="stack tight">
          {template.claims.map(({ id, title, by, required, money, defence }) => {
            const claim = claims.find((each) => each.id === id);
            const others = claims.filter((each) => each !== claim);
            return (
              <li key={id} className="row claim">
                <Check
                  checked={required || !!claim}
                  disabled={required}
                  onChange={() => edit({ claims: claim ? others : [...claims, { id }] })}
                >
                  <span className="sentence">{title}</span>
                </Check>
                <Badge>{template.roles[by]}</Badge>
                <PassageLink source={claim?.source} />
                {money !== "none" && (claim || required) && (
                  <input
                    type="number"
                    min={0.01}
                    step="any"
                    required={money === "required"}
                    aria-label={`${title}: ${defence ? t.takesOff : t.amount}`}
                    placeholder={defence ? t.takesOff : t.amount}
                    value={claim?.amount ?? ""}
                    onChange={({ target }) =>
                      edit({
                        claims: [...others, { ...claim, id, amount: target.value ? Number(target.value) : null }],
                      })
                    }
                  />
                )}
                {defence && money === "required" && claim && !claim.amount && (
                  <p className="muted small needs-figure">{t.needsFigure}</p>
                )}
              </li>
            );
          })}
        </ul>
        <fieldset className="stack tight">
          <legend className="eyebrow">{t.disputed}</legend>
          {elements.map(({ id, issue }) => (
            <Check
              key={id}
              checked={!form.admitted?.includes(id)}
              onChange={() => edit({ admitted: toggled(form.admitted, id) })}
            >
              <span lang={tagOf(issue)} className="sentence">
                {issue}
              </span>
            </Check>
          ))}
        </fieldset>
        {disputed.length > 1 && (
          <Field label={t.mainIssue}>
            <select value={form.main_issue ?? ""} onChange={({ target }) => edit({ main_issue: target.value || null })}>
              <option value="">{t.mostContested}</option>
              {disputed.map(({ id, issue }) => (
                <option key={id} value={id} lang={tagOf(issue)}>
                  {issue}
                </option>
              ))}
            </select>
          </Field>
        )}
      </div>
    </Section>
  );
}
