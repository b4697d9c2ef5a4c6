import type { ComponentProps } from "react";
import type { Schema } from "../api/types";
import { tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Field } from "../ui/fields";

type Case = Schema<"CaseEntry">;
type ChoiceProps = { name: string; none: string; options: Schema<"Titled">[] } & Omit<
  ComponentProps<"select">,
  "children"
>;

export function Choice({ none, options, ...select }: ChoiceProps) {
  return (
    <select {...select}>
      <option value="">{none}</option>
      {options.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function DifficultyChoice({ label }: { label?: string }) {
  const t = useWords("home");
  const common = useWords("common");
  return (
    <Field label={label ?? t.difficulty}>
      <select name="difficulty" defaultValue="standard">
        {Object.entries(common.difficulty).map(([level, name]) => (
          <option key={level} value={level}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

type WitnessProps = { entry: Case; value: string; onChange: (witness: string) => void };

/** Every name is in sight, since one witness is the shortest way into a case. */
export function WitnessChoice({ entry, value, onChange }: WitnessProps) {
  const t = useWords("home");
  return (
    <fieldset className="witnesses">
      <legend>{t.witness}</legend>
      <div className="row">
        {[{ id: "", title: t.noWitness }, ...entry.witnesses].map(({ id, title }) => (
          <label key={id} lang={id ? tag(entry.language) : undefined}>
            <input type="radio" name="witness" value={id} checked={id === value} onChange={() => onChange(id)} />
            {title}
          </label>
        ))}
      </div>
      <p className="muted fine">{t.witnessHint}</p>
    </fieldset>
  );
}

/** The witness whom the person plays. */
export function TestifyChoice({ entry, label, hint }: { entry: Case; label: string; hint: string }) {
  return (
    <Field label={label} hint={hint}>
      <select name="testify">
        {entry.witnesses.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** What tells a case from the others: who offers it and, where even that is shared with its title, its id. */
export function useProvenance(all: Case[]) {
  const t = useWords("home");
  return ({ id, title, author }: Case) => {
    const twin = all.some((each) => each.id !== id && each.title === title && each.author === author);
    return [author && t.offeredBy({ author }), twin && id].filter(Boolean).join(" · ");
  };
}

export function useCaseLabel(all: Case[]) {
  const provenance = useProvenance(all);
  return (entry: Case) => [entry.title, provenance(entry)].filter(Boolean).join(" · ");
}
