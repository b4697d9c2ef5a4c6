import type { CaseFile, Form, Role, Template } from "./queries";

export type Part = { form: Form; template: Template; edit: (part: Partial<Form>) => void };

export type Sourced = NonNullable<Form["exhibits" | "witnesses"]>[number];

/** The private paper that an exhibit or witness was found in, if any. */
export const privatePaperOf = ({ source }: Sourced, files: CaseFile[]) =>
  files.find(({ id, visibility }) => id === source?.document && visibility !== "public");

/** Leave to use a private paper is given for one side. The paper follows its owner to the other, unticked. */
export function onSide(form: Partial<Form>, side: Role, files: CaseFile[]): Partial<Form> {
  const other = side === "first" ? "second" : "first";
  const moved = <T extends Sourced>(entry: T): T => {
    const paper = privatePaperOf(entry, files);
    return paper ? { ...entry, include: false, side: paper.visibility === "mine" ? side : other } : entry;
  };
  const { exhibits, witnesses } = form;
  return {
    ...form,
    side,
    ...(exhibits && { exhibits: exhibits.map(moved) }),
    ...(witnesses && { witnesses: witnesses.map(moved) }),
  };
}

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
