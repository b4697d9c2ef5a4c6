import { api, body, byId, hasStatus } from "../api/client";
import { remember } from "../api/queries";
import type { Branch, Schema } from "../api/types";
import type { Draft } from "../composer/unsent";

const WORD = /\p{Script=Han}{1,2}|[^\s\p{Script=Han}]+/gu;
const LONGEST = 3600;

/** The draft with more words, which took `seconds` after a silence of `lead`. */
export function withWords(draft: Draft, heard: Schema<"Transcription">, seconds: number, lead: number): Draft {
  const before = { seconds: 0, words: 0, pauses: [], fillers: [], ...draft.delivery };
  const gap = draft.text && /^[\p{Script=Latin}\d]/u.test(heard.text) && !/\s$/.test(draft.text) ? " " : "";
  return {
    ...draft,
    text: draft.text + gap + heard.text,
    delivery: {
      seconds: Math.min(before.seconds + lead + seconds, LONGEST),
      words: before.words + (heard.text.match(WORD)?.length ?? 0),
      pauses: [...before.pauses, Math.min(lead, LONGEST), ...heard.pauses].filter((each) => each >= 1),
      fillers: [...before.fillers, ...heard.fillers],
    },
  };
}

/** Rolls back to before the user's last question, however far the court has got with it. False if there is none. */
export async function takeBackQuestion(id: string, tries = 4): Promise<boolean> {
  const { turns, cursor }: Branch = await body(api.GET("/api/branches/{id}", byId(id)));
  const last = turns.findLast(({ mine, moves }) => mine && !moves.some(({ kind }) => kind === "respond"));
  if (!last?.moves.some(({ kind }) => kind === "ask" || kind === "impeach")) return false;
  try {
    remember(await body(api.POST("/api/branches/{id}/rollback", { ...byId(id), body: { cursor, keep: last.index } })));
    return true;
  } catch (error) {
    if (tries > 1 && hasStatus(error, 409)) return takeBackQuestion(id, tries - 1);
    throw error;
  }
}
