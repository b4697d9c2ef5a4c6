import type { ComponentProps } from "react";
import type { Schema } from "../api/types";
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

export function DifficultyChoice() {
  const t = useWords("home");
  const common = useWords("common");
  return (
    <Field label={t.difficulty}>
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
