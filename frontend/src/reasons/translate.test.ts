import { expect, test } from "vitest";
import table from "./reasons.json";
import { translate } from "./translate";

test("a reason keeps what was put into it", () => {
  expect(translate("This hearing has reached its cap of $5.00. Raise the cap in Settings, then resume.", "zh")).toEqual(
    {
      text: "本场庭审已达到 $5.00 的费用上限。请在设置中调高上限。",
      settings: true,
    },
  );
});

test.each(Object.entries(table))("%s finds its own translation", (stored, { zh }) => {
  expect(translate(stored.replaceAll("{}", "a/b"), "zh").text).toBe(zh.replaceAll("{}", "a/b"));
});

test("a reason from another release is shown as it was stored", () => {
  expect(translate("Something else.", "zh")).toEqual({ text: "Something else.", settings: false });
});
