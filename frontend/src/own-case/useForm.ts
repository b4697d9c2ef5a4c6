import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body, byId } from "../api/client";
import { store, stored, storeForTab, useTyped } from "../preferences/stored";
import { onSide, type Sourced } from "./form";
import type { CaseFile, Form, OwnCase, Role } from "./queries";

type Choice = { template?: string; side?: Role; matter?: number };

/** What the user has said, kept apart from the suggestions. With no choice, the form last sent is taken up again. */
export type Answers = { choice?: Choice; edits: Partial<Form>; papers?: CaseFile[] };

const UNANSWERED: Answers = { edits: {} };

const key = (id: string) => `answers.${id}`;

export const forgetAnswers = (id: string) => store(key(id), null);

/** These name the template's own claims and elements. */
const withoutTemplate = ({ template, side, claims, admitted, main_issue, exhibits, ...rest }: Partial<Form>) => rest;

/** These are suggested from the public papers, and do not say from which. */
const QUOTING = ["first", "second", "facts", "questions"];

/** What quotes a paper must not outlast its being erased or taken from a side. The other edits stay. */
function withoutPaper(edits: Partial<Form>, paper: CaseFile): Partial<Form> {
  const stays = ({ source }: Sourced) => source?.document !== paper.id;
  const kept = Object.entries(edits).filter(([name]) => paper.visibility !== "public" || !QUOTING.includes(name));
  const { exhibits, witnesses } = edits;
  return {
    ...Object.fromEntries(kept),
    ...(exhibits && { exhibits: exhibits.filter(stays) }),
    ...(witnesses && { witnesses: witnesses.filter(stays) }),
  };
}

export const losesEdits = (id: string, paper: CaseFile) =>
  paper.visibility === "public" && QUOTING.some((name) => name in stored(key(id), UNANSWERED).edits);

export function forgetPaper(id: string, paper: CaseFile) {
  const { choice, edits, papers } = stored(key(id), UNANSWERED);
  forgetAnswers(id);
  if (!papers) return;
  storeForTab(key(id), {
    choice,
    edits: withoutPaper(edits, paper),
    papers: papers.filter((each) => each.id !== paper.id),
  });
}

export function standing({ edits, papers }: Answers, files: CaseFile[]) {
  if (!papers) return { edits: {}, papers: files, outdated: false };
  const now = (paper: CaseFile) => files.find(({ id }) => id === paper.id)?.visibility;
  const gone = papers.filter((paper) => now(paper) !== paper.visibility && now(paper) !== "public");
  const left = papers.filter((paper) => !gone.includes(paper));
  return {
    edits: gone.reduce(withoutPaper, edits),
    papers: left,
    outdated: files.length > left.length || left.some((paper) => now(paper) !== paper.visibility),
  };
}

export function useForm({ id, files }: OwnCase) {
  const [answers, keep] = useTyped(key(id), UNANSWERED);
  const { choice } = answers;
  const { edits, papers, outdated } = standing(answers, files);
  const setAnswers = (next: Answers) => keep({ papers, ...next });
  const sent = useQuery({
    queryKey: ["own", id, "form"],
    queryFn: () => body(api.GET("/api/own-cases/{id}/form", byId(id))),
    gcTime: 0,
  });
  const resumed = choice ? null : sent.data;
  const query = choice ?? { template: resumed?.template, side: resumed?.side };
  const suggested = useQuery({
    queryKey: ["suggestions", id, query, files.map((file) => [file.id, file.visibility])],
    queryFn: () => body(api.GET("/api/own-cases/{id}/suggestions", { params: { path: { id }, query } })),
    enabled: !sent.isPending,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const form = suggested.data && { ...(resumed ?? suggested.data.form), ...edits };
  const now = { template: form?.template, side: form?.side, matter: choice?.matter ?? 1 };
  return {
    suggested,
    form,
    resumed: !!resumed,
    outdated,
    matter: now.matter,
    edit: (part: Partial<Form>) => setAnswers({ choice, edits: { ...edits, ...part } }),
    chooseSide(side: Role) {
      const kept = resumed ? { ...resumed, ...edits } : edits;
      setAnswers({ choice: { ...now, side }, edits: onSide(kept, side, files) });
    },
    chooseTemplate: (template: string) =>
      setAnswers({ choice: { ...now, template }, edits: withoutTemplate({ ...resumed, ...edits }) }),
    chooseMatter: (matter: number) => setAnswers({ choice: { matter }, edits: {}, papers: files }),
    startOver: () => setAnswers({ choice: now, edits: {}, papers: files }),
  };
}
