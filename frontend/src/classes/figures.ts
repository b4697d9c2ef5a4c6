import type { Schema } from "../api/types";

type Scored = Pick<Schema<"Playing">, "at" | "scores" | "spoken">;
type Results = { student_id: string; played: Scored[] }[];

export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** A hearing that the assistant argued alone says nothing of the student. */
export const isOwn = (played: Scored | null): played is Scored => !!played?.spoken && played.scores.length > 0;

export const scoreIn = (scores: Scored["scores"], skill: string) => scores.find(({ id }) => id === skill)?.score;

/** For each skill, after each finished hearing in turn, the mean of every student's latest score. */
export function progress(results: Results): Map<string, { at: string; score: number }[]> {
  const finished = results
    .flatMap(({ student_id, played }) => played.filter(isOwn).map((each) => ({ student_id, ...each })))
    .toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const latest = new Map<string, Map<string, number>>();
  const found = new Map<string, { at: string; score: number }[]>();
  for (const { student_id, at, scores } of finished) {
    for (const { id, score } of scores) {
      const students = (latest.get(id) ?? new Map<string, number>()).set(student_id, score);
      latest.set(id, students);
      found.set(id, [...(found.get(id) ?? []), { at, score: mean([...students.values()]) }]);
    }
  }
  return found;
}

/** The value of a `datetime-local` field for an instant. */
export function localTime(iso: string) {
  const moment = new Date(iso);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
