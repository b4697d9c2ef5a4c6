import { expect, test } from "vitest";
import { around } from "./quoted";

test.each([
  ["I wrote: Use it,\nit's fine.", "“use it, it’s fine”", ["I wrote: ", "Use it,\nit's fine", "."]],
  ["今借到现金（50万元）整", "“现金(50万元”", ["今借到", "现金（50万元", "）整"]],
  ["I never said so.", "“I said so”", null],
  ["Anything.", "“…”", null],
])("in %j, %s", (source, quotation, pieces) => {
  expect(around(source, quotation)).toEqual(pieces);
});
