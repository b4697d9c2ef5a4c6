import { audit } from "./axe";
import { atTask, LOAN, MAP, test } from "./court";

test("the home page and the courtroom pass axe", async ({ page, court }) => {
  const branch = await court.scene({ ...MAP, side: "defendant" }, atTask("object"));
  await page.goto("/");
  await audit(page, ".hearing");
  await page.locator(".case").first().click();
  await audit(page, ".dialog");

  await court.enter(branch);
  await audit(page, ".grounds");
  for (const tab of (await page.getByRole("tab").all()).slice(1)) {
    await tab.click();
    await audit(page, ".desk-page[data-state=active] > .stack", ".desk");
  }
  await court.button("Add a move").click();
  await audit(page, ".picker", ".picker");
  await page.keyboard.press("Escape");
  await court.onTurn(branch.turns.length - 3, "Roll back to here");
  await audit(page, "[data-set-aside]", ".record");
});

test.describe("on a phone, in Chinese", () => {
  test.use({ viewport: { width: 375, height: 740 }, locale: "zh-CN" });

  test("the ruling and the pages that look back pass axe", async ({ page, court }) => {
    const opened = await court.scene(LOAN, atTask("present"));
    await court.enter(opened);
    await court.say("出示证据一借条。");
    await audit(page, ".composer");
    const branch = await court.ended(opened);
    const fork = await court.ended(await court.post(`branches/${branch.id}/fork`, { keep: 2 }));
    await audit(page, ".result");
    await court.button("案头").click();
    await audit(page, ".issue");
    await page.goto(`/hearings/${branch.hearing}/compare?branch=${branch.id}&branch=${fork.id}`);
    await audit(page, ".side-by-side");
    await page.goto(`/branches/${branch.id}/what-if`);
    await audit(page, "form");
    await page.goto(`/branches/${branch.id}/review`);
    await court.button("打开复盘报告").click();
    await audit(page, ".chart");
    await page.goto("/progress");
    await audit(page, "table");
  });

  test("the library and the checker pass axe", async ({ page, court }) => {
    await page.goto("/library");
    await audit(page, ".collections");
    await page.goto("/library/statutes?q=民事主体");
    await audit(page, ".hits");
    await page.goto("/citations");
    await page.getByRole("textbox").first().fill("《民法典》第四条；《民法典》第二条第九款；17 U.S.C. § 107。");
    await audit(page, "form");
    await court.button("开始核查").click();
    await audit(page, ".findings");
  });
});
