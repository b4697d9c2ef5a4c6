import { useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body, byId } from "../api/client";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";
import { PassageLink } from "../documents/Reading";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Section } from "../ui/Page";
import { Failure, Loaded, Notice, Waiting } from "../ui/states";
import { ByModel } from "./ByModel";
import { Exhibits, Witnesses } from "./FormEvidence";
import { Claims, Parties, Questions } from "./FormPleadings";
import { LooksPublic } from "./MakePublic";
import { type Form, type OwnCase, type Role, refreshOwn, type Template, templatesQuery } from "./queries";
import { Gaps } from "./Ready";
import { forgetAnswers, useForm } from "./useForm";

const sideName = (template: Template, form: Form, role: Role = "first") =>
  [template.roles[role], form[role]?.name].filter(Boolean).join(" · ");

function Inconsistencies({ found, template }: { found: Schema<"Inconsistency">[]; template: Template }) {
  const t = useWords("own-case");
  if (found.length === 0) return null;
  return (
    <Section title={t.inconsistencies} lead={t.inconsistenciesLead}>
      <ul className="card ruled">
        {found.map(({ helps, one, other }, at) => (
          <li key={at} className="stack tight small">
            <strong>{t.helps({ role: template.roles[helps] ?? "" })}</strong>
            {[one, other].map(({ text, source }, which) => (
              <p key={which}>
                <q lang={tagOf(text)}>{text}</q> <PassageLink source={source} />
              </p>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}

type KindProps = { state: ReturnType<typeof useForm>; form: Form; template: Template; templates: Template[] };

function Kind({ state, form, template, templates }: KindProps) {
  const t = useWords("own-case");
  const matters = state.suggested.data?.matters ?? [];
  const procedures = [...new Set(templates.map((each) => each.procedure_title))];
  return (
    <div className="card stack">
      <div className="grid form-fields">
        {matters.length > 1 && (
          <Field label={t.matter}>
            <select value={state.matter} onChange={({ target }) => state.chooseMatter(Number(target.value))}>
              {matters.map((title, at) => (
                <option key={at} value={at + 1} lang={tagOf(title)}>
                  {title}
                </option>
              ))}
            </select>
          </Field>
        )}
        <Field label={t.cause}>
          <select value={template.id} onChange={({ target }) => state.chooseTemplate(target.value)}>
            {procedures.map((procedure) => (
              <optgroup key={procedure} label={procedure}>
                {templates
                  .filter((each) => each.procedure_title === procedure)
                  .map(({ id, title }) => (
                    <option key={id} value={id}>
                      {title}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </Field>
        <Field label={t.side}>
          <select value={form.side} onChange={({ target }) => state.chooseSide(target.value as Role)}>
            {(["first", "second"] as const).map((role) => (
              <option key={role} value={role}>
                {sideName(template, form, role)}
              </option>
            ))}
          </select>
        </Field>
      </div>
      <p className="muted small">
        <strong>{template.procedure_title}</strong>
        {template.note && ` · ${template.note}`}
      </p>
    </div>
  );
}

export function Draft({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const navigate = useNavigate();
  const templates = useQuery(templatesQuery);
  const state = useForm(own);
  const { form, suggested, edit } = state;
  const drafted = async () => {
    await refreshOwn();
    await navigate(paths.ownCase(own.id, "ready"));
  };
  const fill = useMutation({
    mutationFn: (filled: Form) => body(api.PUT("/api/own-cases/{id}/form", { ...byId(own.id), body: filled })),
    onSuccess: () => drafted().then(() => forgetAnswers(own.id)),
  });
  const template = templates.data?.find((each) => each.id === form?.template);
  if (!form || !template || !templates.data || !suggested.data) {
    return <Loaded query={templates}>{() => <Loaded query={suggested}>{() => <Waiting />}</Loaded>}</Loaded>;
  }

  const part = { form, template, edit };
  const again = (
    <Button look="small" onClick={state.startOver}>
      {t.suggestAgain}
    </Button>
  );
  return (
    <div className="with-aside">
      <div className="stack loose" aria-busy={suggested.isFetching}>
        <LooksPublic own={own} />
        <Section title={t.kind}>
          <Kind state={state} form={form} template={template} templates={templates.data} />
          <ByModel
            own={own}
            order={{ side: form.side, template: form.template, matter: state.matter }}
            client={sideName(template, form, form.side)}
            onDone={drafted}
          />
          {(state.resumed || state.outdated) && (
            <Notice actions={again}>{state.resumed ? t.resumed : t.outdated}</Notice>
          )}
        </Section>
        <form
          className="stack loose"
          // A field that the browser refuses must be in view to say why.
          onInvalid={({ target }) => (target as HTMLElement).closest("details")?.setAttribute("open", "")}
          onSubmit={(event) => {
            event.preventDefault();
            fill.mutate(form);
          }}
        >
          <Parties {...part} />
          {template.asks_questions && <Questions {...part} />}
          <Claims {...part} />
          <Exhibits {...part} files={own.files} />
          {!template.asks_questions && <Witnesses {...part} files={own.files} />}
          <Field label={t.notes} hint={t.notesHint}>
            <textarea rows={3} value={form.notes} onChange={({ target }) => edit({ notes: target.value })} />
          </Field>
          <div className="stack tight">
            <Failure error={fill.error ?? suggested.error} />
            <div className="row">
              <Button type="submit" look="primary" disabled={fill.isPending || suggested.isFetching}>
                {t.build}
              </Button>
              {fill.isPending || suggested.isFetching ? (
                <Waiting />
              ) : (
                own.playable && <span className="muted small">{t.replaces}</span>
              )}
            </div>
          </div>
        </form>
      </div>
      <div className="stack loose">
        <Gaps missing={suggested.data.missing} title={t.notInPapers} />
        <Inconsistencies found={suggested.data.inconsistencies} template={template} />
      </div>
    </div>
  );
}
