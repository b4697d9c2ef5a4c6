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

test.each([
  [
    "Overruled by Dobbs v. Jackson, 597 U.S. 215 (2022). The quotation is accurate.",
    "已被 Dobbs v. Jackson, 597 U.S. 215 (2022) 推翻。引文准确。",
  ],
  ["“Go. Now” is not in the opinion.", "判决中没有“Go. Now”。"],
  ["Fair use (2024). Part 2 of 37 C.F.R. is not held.", "Fair use（2024）。未收录 37 C.F.R. 第 2 部分。"],
])("a note is translated by the sentence: %s", (note, chinese) => {
  expect(translate(note, "zh").text).toBe(chinese);
  expect(translate(note, "en").text).toBe(note);
});

test.each([
  ["There is no side `plantiff`. Did you mean `plaintiff`?", "找不到当事方“plantiff”。是否应为 `plaintiff`？"],
  ["This case has no drill `x`. Choose from: cross, closing.", "本案没有专项练习“x”。可选：cross, closing。"],
  [
    "`claims.0.amount`: This can be at most 5. `exhibits.3.title`: This field is required.",
    "请求或抗辩 1 › 金额：不能大于 5。证据 4 › 名称：此项必填。",
  ],
  ["`seats.judge.api_key`: This can have at most 2,000 characters.", "密钥：最多 2,000 个字符。"],
  ["`constructor`: There is no such field.", "`constructor`：没有这个字段。"],
  [
    "The model's draft could not be used. There is no side `a`. Did you mean `b`? Try again, or use the form.",
    "模型起草的内容无法使用。请重试，或改用表单。",
  ],
])("a refusal is translated with its fields and its suggestion: %s", (refusal, chinese) => {
  expect(translate(refusal, "zh").text).toBe(chinese);
});

test("a reason from another release is shown as it was stored", () => {
  expect(translate("Something else.", "zh")).toEqual({ text: "Something else.", settings: false });
});
