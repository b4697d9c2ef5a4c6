import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, body, byId } from "../api/client";
import { store, useTyped } from "../preferences/stored";
import type { CaseFile, Form, OwnCase, Role } from "./queries";

type Choice = { template?: string; side?: Role; matter?: number };

/** What the user has said, kept apart from the suggestions. With no choice, the form last sent is taken up again. */
export type Answers = { choice?: Choice; edits: Partial<Form>; papers?: CaseFile[] };

const UNANSWERED: Answers = { edits: {} };

const key = (id: string) => `answers.${id}`;

export const forgetAnswers = (id: string) => store(key(id), null);

/** These name the template's own claims and elements. */
const withoutTemplate = ({ template, side, claims, admitted, main_issue, exhibits, ...rest }: Partial<Form>) => rest;

/** Edits quote the papers, so they must not outlast one that has been erased or taken from a side. */
export function standing({ edits, papers }: Answers, files: CaseFile[]) {
  const now = (paper: CaseFile) => files.find(({ id }) => id === paper.id)?.visibility;
  if (!papers || papers.some((paper) => now(paper) !== paper.visibility && now(paper) !== "public")) {
    return { edits: {}, papers: files, outdated: false };
  }
  return {
    edits,
    papers,
    outdated: files.length > papers.length || papers.some((paper) => now(paper) !== paper.visibility),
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
      setAnswers({ choice: { ...now, side }, edits: { ...kept, side } });
    },
    chooseTemplate: (template: string) =>
      setAnswers({ choice: { ...now, template }, edits: withoutTemplate({ ...resumed, ...edits }) }),
    chooseMatter: (matter: number) => setAnswers({ choice: { matter }, edits: {}, papers: files }),
    startOver: () => setAnswers({ choice: now, edits: {}, papers: files }),
  };
}
