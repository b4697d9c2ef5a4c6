import { expect } from "@playwright/test";
import { MAP, test } from "./court";

test("the library shows what it holds, and is searched and read", async ({ page, court }) => {
  await page.goto("/library");
  await expect(page.getByRole("table", { name: "What is held" })).toContainText("China");
  await expect(court.button("Download").first()).toBeDisabled();

  await page.getByRole("link", { name: "PRC statutes" }).click();
  await page.getByRole("searchbox").fill("自愿原则");
  await court.button("Search").click();
  await page.getByRole("link", { name: /第五条/ }).click();
  await page.getByRole("link", { name: "Read the whole instrument" }).click();
  await expect(page.getByRole("article")).toContainText("法律地位一律平等");

  await page.getByRole("link", { name: "U.S. law" }).click();
  await page.getByRole("searchbox").fill("Section 230");
  await court.button("Search").click();
  await expect(page.getByRole("link", { name: "47 U.S.C. § 230" })).toBeVisible();
});

test("a case offers to fetch the law that the library lacks", async ({ page, court }) => {
  // The server is offline, so the download itself is played here.
  const job = { id: "job", subject: "usc-17", state: "done", report: { added: 3 } };
  const ordered: string[] = [];
  await page.route("**/collections", (route) => route.fulfill({ json: { collections: [], offline: false } }));
  await page.route(/\/fetches/, (route) => {
    if (route.request().method() === "POST") ordered.push(route.request().postDataJSON().collection);
    return route.fulfill({ json: job });
  });
  await court.enter(await court.scene(MAP));
  await page.getByRole("tab", { name: "File" }).click();
  await court.button("Fetch the law").click();
  await expect(page.getByText("3 documents added.").first()).toBeVisible();
  expect(ordered).toContain("usc-17");
});

test("the checker marks each citation by its verdict, pasted or uploaded", async ({ page, court }) => {
  const text = "𠮷😀 <b>依据</b>《民法典》第四条。\n\n《民法典》第二条第九款另有规定。\n\nSee 17 U.S.C. § 107.";
  const verdicts = () => page.locator(".citation").evaluateAll((marks) => marks.map((mark) => mark.dataset.verdict));
  await page.goto("/citations");
  await page.getByLabel("Text to check").fill(text);
  await court.button("Check").click();
  await expect.poll(verdicts).toEqual(["OK", "MISMATCH", "UNVERIFIED"]);
  await expect(page.locator(".citation").last()).toHaveText("17 U.S.C. § 107");
  await expect(page.locator(".checked-text")).toContainText("<b>依据</b>");
  await page.locator(".citation").last().press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Not verified");
  await court.button("中文").click();
  await expect(page.locator(".findings")).toContainText("法律库没有第 17 编的完整文本");
  await court.button("English").click();

  await court.button("Check another text").click();
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "brief.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect.poll(verdicts).toEqual(["OK", "MISMATCH", "UNVERIFIED"]);
});

test("a quoted decision opens at the quotation", async ({ page, court }) => {
  // The server's library holds no decision, so the text is played here.
  const found = { name: "Feist v. Rural", citations: ["499 U.S. 340"], court: "Supreme Court", decided: "1991" };
  const opinions = [{ index: 0, kind: "majority", page: 349, text: "So the copyright in a compilation is thin." }];
  await page.route(/us\/decision\?.*page=349.*find=/, (route) => route.fulfill({ json: { case: found, opinions } }));
  await page.goto("/citations");
  await page.getByLabel("Text to check").fill("“The copyright in a compilation is thin.” 499 U.S. 340, 349 (1991).");
  await court.button("Check").click();
  await page.locator(".citation").click();
  await expect(page.getByRole("dialog").locator("mark")).toHaveText("the copyright in a compilation is thin");
  await expect(page.getByRole("dialog")).toContainText("from page 349");
});

test("a file is imported from the page and can then be searched", async ({ page }) => {
  const text = "云杉市电梯管理条例\n\n第一条 使用单位应当每15日保养电梯一次。\n\n第二条 本条例自2019年5月1日起施行。\n";
  await page.goto("/library");
  await page
    .locator("input[type=file][multiple]")
    .setInputFiles({ name: "电梯.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(page.getByRole("table", { name: "What is held" })).toContainText("地方性法规");
  await page.goto("/library/statutes?q=保养电梯");
  await expect(page.locator(".hits")).toContainText("每15日");
});
