import type { Form, Template } from "./queries";

export type Part = { form: Form; template: Template; edit: (part: Partial<Form>) => void };

export const toggled = (names: string[] = [], name: string) =>
  names.includes(name) ? names.filter((each) => each !== name) : [...names, name];

/** The elements of the claims and defences that are raised, with one for each question presented. */
export function elementsIn({ form, template }: Omit<Part, "edit">) {
  const raised = template.claims.filter(({ id, required }) => required || form.claims?.some((each) => each.id === id));
  const questions = template.asks_questions ? (form.questions ?? []).filter(({ text }) => text.trim()) : [];
  return [
    ...questions.map(({ text }, at) => ({ id: `question-${at + 1}`, issue: text })),
    ...template.elements.filter(({ id }) => raised.some((claim) => claim.elements.includes(id))),
  ];
}
