import { expect, test } from "vitest";
import type { Chip, Turn } from "../api/types";
import { blockKinds, fates, foldPoints, markedCitations, references, tellingMoves } from "./record";

const SUSTAINED = { kind: "rule", sustained: true };
const OVERRULED = { kind: "rule", sustained: false };

function after(...moves: (string | Chip)[]) {
  const turns = moves.map((move, index) => ({ index, moves: [typeof move === "string" ? { kind: move } : move] }));
  return Object.fromEntries(fates(turns));
}

test("a sustained objection marks the question, and only that", () => {
  expect(after("ask", "answer", "ask", "object", "respond", SUSTAINED)).toEqual({ 2: "sustained" });
});

test("the bench giving leave is not labelled as an admonition", () => {
  const labelled = (fault: Chip["fault"]) => tellingMoves({ seat: "judge", moves: [{ kind: "admonish", fault }] });
  expect([labelled("leave").length, labelled("flattery").length]).toEqual([0, 1]);
});

test("an overruled objection marks nothing", () => {
  expect(after("ask", "object", OVERRULED, "answer")).toEqual({});
});

test("a motion to strike takes the last answer with its question, though another has been put", () => {
  expect(after("ask", "answer", "ask", "strike", SUSTAINED)).toEqual({ 0: "struck", 1: "struck" });
});

test("a withdrawn question is marked without a ruling", () => {
  expect(after("impeach", "object", "withdraw")).toEqual({ 0: "withdrawn" });
});

test("the other side's routine moves go unlabelled, but not its concessions", () => {
  const moves = [{ kind: "argue" }, { kind: "concede" }];
  expect(tellingMoves({ seat: "opponent", moves })).toEqual([{ kind: "concede" }]);
  expect(tellingMoves({ seat: "user", moves })).toEqual(moves);
});

test("only a number that names a turn is a reference", () => {
  expect(references("Tr. #12, #0; invoice #4410", 20)).toEqual(["Tr. ", 11, ", ", "#0", "; invoice ", "#4410"]);
});

test("a decision has a caption, headings and a body in either language", () => {
  const us = ["DISTRICT COURT", "A v. B Co., No. 24-cv-1", "This action was tried.", "ORDER", "Ann Lee, Judge"];
  expect(blockKinds(us)).toEqual(["caption", "caption", "body", "heading", "body"]);
  expect(blockKinds(["某区人民法院", "民事判决书", "原告：某某。"])).toEqual(["caption", "caption", "body"]);
});

test("the many points of a closing are folded away, and a concession among them is not", () => {
  const points = ["argue", "argue", "assert", "deny"].map((kind) => ({ kind }));
  expect(foldPoints([...points, { kind: "concede" }])).toEqual({ shown: [{ kind: "concede" }], folded: points });
  expect(foldPoints(points.slice(1)).folded).toEqual([]);
});

test("a rebuke puts no tick on the words that it quotes", () => {
  const citations = ["quotation", "exhibit"].map((kind) => ({ kind, verdict: "OK" })) as Turn["citations"];
  expect(markedCitations({ moves: [{ kind: "admonish" }], citations })).toEqual(citations.slice(1));
  expect(markedCitations({ moves: [{ kind: "argue" }], citations })).toEqual(citations);
});
