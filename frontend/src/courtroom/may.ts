import type { Branch, Schema } from "../api/types";

/** Whether this person may use an aid on this branch. The server holds them to it; this only hides the controls. */
export const may = ({ assigned, coaching }: Branch, aid: Schema<"Assigned">["withheld"][number]) =>
  !coaching && !assigned?.withheld.includes(aid);
