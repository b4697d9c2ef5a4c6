export type Step = "papers" | "draft" | "ready" | "edit";

export const paths = {
  /** With no id, a case that is yet to be begun. */
  ownCase: (id?: string, step: Step = "papers") => (id ? `/own-case/${encodeURIComponent(id)}/${step}` : "/own-case"),
  /** With `at`, the branch as it stood after that many turns. */
  branch: (id: string, at?: number) => `/branches/${id}${at === undefined ? "" : `?at=${at}`}`,
  /** With `branch`, it offers the way back there. */
  settings: (branch?: string) => `/settings${branch ? `?branch=${branch}` : ""}`,
  consultation: (id: string) => `/consultations/${id}`,
  /** With no id, the list of classes. */
  class: (id?: string) => (id ? `/classes/${id}` : "/classes"),
  assignment: (id: string) => `/assignments/${id}`,
  join: (code?: string) => (code ? `/join/${encodeURIComponent(code)}` : "/join"),
  invited: (token: string) => `/invited/${token}`,
  review: (id: string) => `/branches/${id}/review`,
  whatIf: (id: string, at: number) => `/branches/${id}/what-if?at=${at}`,
  compare: (hearing: string, branches: string[]) =>
    `/hearings/${hearing}/compare?${new URLSearchParams(branches.map((id) => ["branch", id]))}`,
};
