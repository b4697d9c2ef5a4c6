import { expect, test } from "vitest";
import { around } from "./quoted";

test.each([
  ["I wrote: Use it,\nit's fine.", "“use it, it’s fine”", ["I wrote: ", "Use it,\nit's fine", "."]],
  ["今借到现金（50万元）整", "“现金(50万元”", ["今借到", "现金（50万元", "）整"]],
  [
    "the right [p479] to remain *480 silent.",
    "right to remain silent",
    ["the ", "right [p479] to remain *480 silent", "."],
  ],
  [
    "So the copyright in a compilation is thin.",
    "the copyright in a compilation is robust",
    ["So ", "the copyright in a compilation is", " thin."],
  ],
  ["I never said so.", "“I said so”", null],
  ["Anything.", "“…”", null],
])("in %j, %s", (source, quotation, pieces) => {
  expect(around(source, quotation)).toEqual(pieces);
});
