import { queryClient } from "../api/client";

/** The queries whose replies the server words for the reader. Others cost a search or a play-out, and would not change. */
const WORDED = new Set<unknown>([
  ...["cases", "hearings", "branch", "desk", "reading", "memories", "shared"],
  ...["review", "compare", "what-if", "progress", "own", "templates", "suggestions", "consultation"],
]);

/** Asks again, once the language has been switched. */
export const reword = () => queryClient.invalidateQueries({ predicate: ({ queryKey }) => WORDED.has(queryKey[0]) });
