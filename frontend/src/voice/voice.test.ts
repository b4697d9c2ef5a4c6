import { expect, test } from "vitest";
import { asSaid } from "./aloud";
import { localVoices, partOf } from "./cast";
import { aroundStrike, fromObjection, withoutEcho } from "./commands";
import { Segmenter } from "./segments";

test.each([
  ["Miranda v. Arizona, 384 U.S. 436, 444 (1966)", "Miranda versus Arizona, 3 84 U S 4 36, at 4 44 (1966)"],
  ["under 18 U.S.C. § 1343", "under Title 18, United States Code, section 13 43"],
  ["Fed. R. Evid. 803(6) applies (#12).", "Federal Rule of Evidence 8 oh 3, 6 applies."],
  ["908 F.2d 555 (2d Cir. 1990)", "9 oh 8 F second 5 55 (second Circuit 1990)"],
  ["131 S. Ct. at 2402", "1 31 Supreme Court at 24 oh 2"],
  ["No. 300 cans cost $1,500 in 2024.", "No. 300 cans cost $1,500 in 2024."],
])("%s is read as a lawyer says it", (written, said) => expect(asSaid(written, "en")).toBe(said));

test("a Chinese docket number is read by its digits", () => {
  expect(asSaid("（2023）京0105民初12号，《民法典》第667条", "zh")).toBe("二零二三，京零一零五民初12号，民法典第667条");
});

test.each([
  ["Strike that.", { before: "", after: "" }],
  ["strike that you left at nine", { before: "", after: "You left at nine" }],
  ["You left at, no, strike that. When did you leave?", { before: "You left at,", after: "When did you leave?" }],
  ["收回刚才的问题。你几点离开的？", { before: "", after: "你几点离开的？" }],
  ["Did you strike that man?", null],
  ["I move to strike that.", null],
  ["Strike that answer, Your Honor.", null],
])("what “%s” takes back", (said, parts) => expect(aroundStrike(said)).toEqual(parts));

test("an objection is found among the other side's words, but not in its denial", () => {
  expect(fromObjection("and what did she tell, objection, hearsay")).toBe("Objection, hearsay");
  expect(["No objection.", "我方不反对。", "没有异议"].map(fromObjection)).toEqual([null, null, null]);
});

test("the court's last words are taken off the front of the user's, and nothing else is", () => {
  expect(withoutEcho("paid her in March. You never paid again?", "Yes, I paid her in March.")).toBe(
    "You never paid again?",
  );
  expect(withoutEcho("So you say it was in March?", "Yes, I paid her in March.")).toBe("So you say it was in March?");
});

test("only this device's voices are cast, and no two speakers sound the same", () => {
  const voice = (name: string, lang: string, localService = true) => ({ name, lang, localService });
  const all = [
    voice("Cloud", "en-US", false),
    voice("Bells", "en-US"),
    voice("Sin-ji", "zh-HK"),
    voice("Ann", "en_GB"),
  ];
  expect([localVoices(all, "en").map(({ name }) => name), localVoices(all, "zh")]).toEqual([["Ann"], []]);
  const turns = [..."abacdefb"].map((speaker) => ({ speaker }));
  const parts = turns.map(({ speaker }) => JSON.stringify(partOf(speaker, turns, localVoices(all, "en"))));
  expect(new Set(parts).size).toBe(6);
});

/** The pieces in a sound that is given as levels, each with its seconds. */
function pieces(...levels: [level: number, seconds: number][]) {
  const sound = new Segmenter();
  const frames = levels.flatMap(([level, seconds]) => Array(seconds * 10).fill(new Float32Array(10).fill(level)));
  return frames
    .flatMap((frame) => sound.push(frame, 100, { pause: 1.2, court: false, all: false }) ?? [])
    .map(({ lead, seconds }) => [lead, seconds].map((each) => Math.round(each * 10) / 10));
}

test("a pause ends a piece, but a breath does not, and neither a click nor a hum begins one", () => {
  expect(pieces([0, 1], [0.2, 2], [0, 0.5], [0.2, 1], [0, 3], [0.2, 1], [0, 2])).toEqual([
    [1, 3.5],
    [3, 1],
  ]);
  expect(pieces([0.02, 3], [0.5, 0.1], [0.02, 3], [0.2, 2], [0.02, 2])).toEqual([[6.1, 2]]);
});
