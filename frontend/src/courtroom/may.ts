import type { Branch } from "../api/types";

/** The hearing is this person's own, whoever else has a seat in it. */
export const isHost = ({ company, coaching }: Branch) =>
  !coaching && (!company || company.people.some(({ host, you }) => host && you));

/** Only counsel who played alone is shown what the other side held. */
export const showsSecrets = ({ role, company }: Branch) => role === "counsel" && !company;

/** Whether this person may use an aid on this branch. The server holds them to it; this only hides the controls. */
export function may(branch: Branch, aid: "assistant" | "rollback" | "review" | "whatIf"): boolean {
  const { assigned, coaching, role } = branch;
  if (aid === "whatIf") return may(branch, "review") && showsSecrets(branch);
  if (aid === "assistant" && role !== "counsel") return false;
  return !coaching && !assigned?.withheld.includes(aid);
}
