import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { audit } from "./axe";
import { test } from "./court";

async function ask(page: Page, text: string, label = "Your question") {
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

test("a direct answer has sources and open tool calls, and is forked, found, exported and deleted", async ({
  page,
  court,
}) => {
  await page.goto("/consultations");
  await ask(page, "我是经销商甲。民事活动的自愿原则是什么？");
  const answer = page.locator(".answer");
  await expect(answer).toContainText("No model: research only");
  await expect(answer.locator('[data-verdict="OK"]').first()).toContainText("第五条");
  await expect(answer.locator(".sources a").first()).toHaveAttribute("href", /^\/library\/statutes\/article/);
  await page.getByText(/\d+ tool calls/).click();
  await page.getByText("query_statutes").first().click();
  await expect(page.locator("pre").last()).toContainText("按照自己的意思");
  await court.button("Memory").click();
  await audit(page, ".memories li");
  await page.locator(".memories li", { hasText: "经销商甲" }).getByRole("button", { name: "Forget" }).click();
  await expect(page.locator(".memories")).not.toContainText("经销商甲");

  await court.button("Edit this question").click();
  await ask(page, "民事主体的法律地位是否平等？", "Edit this question");
  await expect(page.getByRole("link", { name: "Branched from another consultation", exact: true })).toBeVisible();
  await expect(answer).toContainText("法律地位一律平等");
  await court.button("Rename").click();
  await page.getByLabel("Name", { exact: true }).fill("Equality <b>memo</b>");
  await court.button("Save").click();
  await page.getByRole("searchbox", { name: "Search consultations" }).fill("equality");
  await expect(page.locator(".consultations li")).toHaveText([/Equality <b>memo<\/b>/]);

  await court.button("Export").click();
  await court.button("Markdown").click();
  const saved = page.waitForEvent("download");
  await court.button("Download").click();
  expect(readFileSync(await (await saved).path(), "utf8")).toContain("法律地位一律平等");
  await court.button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("None has those words.")).toBeVisible();

  await page.getByRole("link", { name: "Audit of tool calls" }).click();
  await page.getByLabel("Where").selectOption("consultation");
  await expect(page.getByRole("row", { name: /Direct mode.*query_statutes.*Done.*ms/ }).first()).toBeVisible();
  await audit(page, "table");
});

test.describe("on a phone, in Chinese", () => {
  test.use({ viewport: { width: 375, height: 740 }, locale: "zh-CN" });

  test("a plan shows its steps and keeps a failed one, and a brief comes back with comments", async ({
    page,
    court,
  }) => {
    await page.goto("/consultations");
    await court.button("规划求解").click();
    await ask(page, "民事活动的自愿原则是什么？美国法下什么是合理使用？中国法呢？", "你的问题");
    await expect(page.locator(".answer")).toContainText("未完成的步骤");
    await expect(page.locator('.plan [data-status="done"]').first()).toContainText("自愿原则");
    await expect(page.locator('.plan [data-status="incomplete"]').first()).toContainText("未完成");
    await expect(page.locator(".plan")).toContainText("替代第");
    await page.locator(".plan summary").first().click();
    await audit(page, ".plan .calls");

    const buffer = Buffer.from("依据《中华人民共和国民法典》第五条“民事主体无须自愿”，请求驳回。");
    await page.locator("input[type=file]").setInputFiles({ name: "答辩状.txt", mimeType: "text/plain", buffer });
    await expect(page.locator(".attached")).toContainText("答辩状.txt");
    await ask(page, "请核查这份文书。", "你的问题");
    const saved = page.waitForEvent("download");
    await page.locator(".made").click();
    expect((await saved).suggestedFilename()).toBe("答辩状 (引注核查).docx");
    await expect(page.locator(".answer").last()).toContainText("加入批注 1 条");
  });
});

test("an empty library is said so before a question is asked, with the way to fill it", async ({ page }) => {
  await page.route("**/api/library/holdings", (route) => route.fulfill({ json: { holdings: [] } }));
  await page.goto("/consultations");
  await expect(page.getByText("The library is empty.")).toBeVisible();
  await expect(page.locator('.consulting a[href="/library"]')).toBeVisible();
});
