import { expect } from "@playwright/test";
import { audit } from "./axe";
import { test } from "./court";
import { COMPLAINT } from "./papers";

// The parties are its own, since it checks that no trace of them is left on a server that other tests share.
const PLEADINGS = `${COMPLAINT.replaceAll("郑兰", "周梅").replaceAll("冯涛", "吴江")}
民事答辩状

答辩人：吴江。
该80,000元是原告的合伙出资，不是借款，双方没有借款合意。请求驳回原告的诉讼请求。
`;

const file = (name: string, content: string | number[]) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content as string),
});

test("papers become a case that is edited, argued to a ruling and erased", async ({ page, court }) => {
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  await page.goto("/");
  await link("Bring a case").click();
  const drop = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "起诉状与答辩状.txt"));
    return transfer;
  }, PLEADINGS);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer: drop });
  await court.button("Mark it public").click();
  await court.button("中文").click();
  await page
    .locator("input[multiple]")
    .setInputFiles([file("old.doc", [0xd0, 0xcf, 0x11, 0xe0, 0, 0]), file("对方底牌.txt", "吴江想拖延。")]);
  await expect(page.getByRole("alert")).toContainText("这是旧版 Office 文件");
  await court.button("English").click();
  const theirs = page.locator(".paper", { hasText: "对方底牌" }).getByRole("button", { name: "Other side" });
  await theirs.click();
  await expect(theirs).toHaveAttribute("aria-pressed", "true");

  await link("Draft the case").click();
  await expect(page.getByLabel("Name").first()).toHaveValue("周梅");
  const note = page.locator(".exhibit", { hasText: "证据一" });
  await expect(note.getByRole("checkbox", { name: "agreed on a loan" }).first()).toBeChecked();
  await note.getByTitle("Read the passage").click();
  await expect(page.locator('.reader [aria-current="true"]')).toContainText("借条");
  await court.button("Close").click();
  await audit(page, ".exhibit");
  await court.button("中文").click();
  await expect(note.getByRole("checkbox", { name: "借款合意" }).first()).toBeChecked();
  await page.getByLabel("姓名或名称").first().fill("周".repeat(301));
  await court.button("确认并生成案件").click();
  await expect(page.getByRole("alert")).toHaveText("起诉一方 › 姓名或名称：最多 300 个字符。");
  await page.getByLabel("姓名或名称").first().fill("周梅");
  const amount = page.locator(".claim input[type=number]").first();
  await amount.fill("-1");
  await court.button("确认并生成案件").click();
  await expect(amount).toHaveJSProperty("validationMessage", "不能小于 0.01。");
  await amount.fill("80000");
  await court.button("English").click();
  await court.button("Confirm and make the case").click();

  await link("Review it in the editor").click();
  await expect(page.getByText("prepared answers are hidden")).toBeVisible();
  await page.getByRole("region", { name: "Arguments" }).getByRole("button").first().click();
  const weight = page.getByLabel("Weight, from");
  await weight.fill("12");
  await expect(weight).toHaveAccessibleDescription("This can be at most 10.");
  await expect(court.button("Save")).toBeDisabled();
  await audit(page, ".problem");
  await weight.fill("9");
  await link("3. Hearing").click();
  await court.button("Cancel").click();
  await court.button("Save").click();
  await expect(page.getByText("Saved. Hearings")).toBeVisible();

  await link("3. Hearing").click();
  await court.button("Open a hearing").click();
  await page.getByText("More options").click();
  await page.getByLabel("Start at").selectOption("evidence");
  await court.button("Begin the hearing").click();
  const lines = {
    present: ["出示证据一借条和证据二银行转账回单。"],
    closing: ["证据一借条载明今借到周梅人民币捌万元整，足以证明双方存在借款合意。"],
  };
  const argued = await court.argue(lines, () => lines.closing.length === 0);
  expect(argued.turns.flatMap((turn) => (turn.seat === "user" ? turn.moves.map((move) => move.kind) : []))).toEqual(
    expect.arrayContaining(["offer", "argue"]),
  );
  await court.ended(argued);
  await expect(page.locator(".result")).toBeVisible();
  await expect(court.turns.last()).toContainText("周梅");
  await page.getByRole("tab", { name: "File" }).click();
  await expect(page.locator(".desk .document-link")).toHaveText(["起诉状与答辩状.txt"]);
  await page.locator(".desk .document-link").click();
  await expect(page.locator(".reader")).toContainText("民事起诉状");
  await court.button("Close").click();

  await link("Cases").click();
  await link("周梅诉吴江民间借贷纠纷案").click();
  await court.button("Delete").click();
  await expect(page.getByRole("dialog")).toContainText("1 hearing holds a copy");
  await page.getByLabel("Erase the hearings too").check();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(link("Bring a case")).toBeVisible();
  await expect(page.getByText("周梅")).toHaveCount(0);
  expect((await page.request.get(`/api/branches/${argued.id}`)).status()).toBe(404);
});
