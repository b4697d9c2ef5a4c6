import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import type { Schema } from "../src/api/types";
import { atTask, LOAN, test } from "./court";

test("one cursor in the address drives the transcript, the stage and the exhibits", async ({ page, court }) => {
  const { turns } = await court.enter(await court.scene(LOAN, atTask("direct")));
  await page.getByRole("tab", { name: "Exhibits" }).click();
  const exhibit = page.locator(".desk .folder .badge").first();
  await expect(exhibit).not.toHaveText("Not offered");

  await page.locator(".transcript").focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveURL(new RegExp(`at=${turns.length - 2}$`));
  await page.getByRole("slider").fill("2");
  await expect(court.turns).toHaveCount(2);
  await expect(exhibit).toHaveText("Not offered");
  await expect(page.locator(".stages li").first()).toHaveAttribute("aria-current", "step");

  await page.reload();
  await expect(court.turns).toHaveCount(2);
  await court.button("Play").click();
  await expect(court.turn(2)).toBeVisible();
  await court.button("Back to the present").click();
  await expect(court.turns).toHaveCount(turns.length);
  await expect(court.box).toBeVisible();
});

test("branches are renamed and compared, and only the review shows the other side's brief", async ({ page, court }) => {
  const main = await court.scene({ ...LOAN, auto: true });
  const keep = main.turns.find((turn) => turn.task === "present")?.index;
  const fork = await court.ended(await court.post(`branches/${main.id}/fork`, { keep, auto: false }));
  const theirs = await court.scene({ ...LOAN, side: "defendant" });
  const { brief }: Schema<"Desk"> = await (await page.request.get(`/api/branches/${theirs.id}/desk`)).json();
  const secret = brief.split("\n")[0]?.slice(0, 30) ?? "";
  const carriers: string[] = [];
  await page.route(/\/api\/(?!.*\/events)/, async (route) => {
    const response = await route.fetch();
    if ((await response.text()).includes(secret)) carriers.push(new URL(response.url()).pathname);
    await route.fulfill({ response });
  });

  await court.enter(fork);
  for (const tab of await page.getByRole("tab").all()) await tab.click();
  await court.button("Rename this branch").click();
  await page.getByLabel("Name", { exact: true }).fill("No evidence");
  await court.button("Save").click();
  await page.getByRole("link", { name: "Compare branches" }).click();
  await expect(page.getByRole("columnheader")).toHaveText(["Main line", "No evidence"]);
  await expect(page.getByText(`${keep} shared turns`)).toBeVisible();
  await expect(page.getByRole("row", { name: /Not proved/ }).first()).toBeVisible();
  await expect(page.locator('[data-column="0"] .turn-number').first()).toHaveText(`#${(keep ?? 0) + 1}`);

  await page.goto(`/branches/${main.id}`);
  await page.getByRole("link", { name: "Review this hearing" }).click();
  await expect(page.getByText("labeled informed")).toBeVisible();
  expect(carriers).toEqual([]);
  await court.button("Open the review").click();
  await expect(page.getByRole("region", { name: "What the other side was holding" })).toContainText(secret);
  await expect(page.getByRole("img", { name: "How your position stood" })).toBeVisible();
  await expect(page.locator("[data-score] blockquote").first()).toBeVisible();

  await court.button("Play from here").first().click();
  await expect(page.locator(".court-heading")).toBeVisible();
  await court.shown();
  await court.rest();
  await expect(page.locator(".court-heading")).toContainText("Informed");
  expect([...new Set(carriers)]).toEqual([`/api/branches/${main.id}/review`]);
  await page.unrouteAll({ behavior: "ignoreErrors" });
});

test("what-if plays the candidates out and gives intervals", async ({ page, court }) => {
  const branch = await court.scene({ ...LOAN, start_at: "debate" }, atTask("last_words"));
  await court.enter(branch);
  await court.onTurn(branch.turns.findLast((turn) => turn.seat === "assistant")?.index ?? 0, "What if…");
  await page.getByLabel("Play-outs for each move").selectOption("20");
  await court.button("Run the play-outs").click();
  await expect(page.locator('[data-status="done"]')).toBeVisible({ timeout: 90_000 });
  await expect(page.locator(".odds").first()).toContainText(/\d+%–\d+% · won \d+ of 20/);
});

test("a hearing is exported, deleted after confirming, and imported again", async ({ page, court }) => {
  const branch = await court.enter(await court.ended(await court.scene({ case: "old-guarantee", side: "plaintiff" })));
  async function exported(choice: string) {
    await court.button("Export").click();
    await court.button(choice).click();
    const [file] = await Promise.all([page.waitForEvent("download"), court.button("Download").click()]);
    return file;
  }
  const document = await exported("Markdown");
  expect(document.suggestedFilename()).toMatch(/\.md$/);
  expect(await readFile(await document.path(), "utf8")).toContain(branch.title);
  const whole = await (await exported("The hearing file")).path();

  await page.goto("/");
  const row = page.locator(".hearing", { hasText: branch.title });
  await row.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(row).toHaveCount(0);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "broken", mimeType: "text/plain", buffer: Buffer.from("{") });
  await expect(page.getByRole("alert")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(whole);
  await row.getByRole("link", { name: "Open" }).click();
  expect((await court.shown()).turns).toEqual(branch.turns);
});

test("a fork is offered where it now parts, after its parent is rolled back past it", async ({ page, court }) => {
  const branch = await court.scene(LOAN, atTask("opening"));
  await court.post(`branches/${branch.id}/fork`, { keep: branch.turns.length });
  const mine = branch.turns.findIndex((turn) => turn.seat === "assistant");
  await court.post(`branches/${branch.id}/rollback`, { cursor: branch.cursor, keep: mine });
  await court.enter(branch);
  await expect(page.locator(`[data-turn="${mine - 1}"] + .alternatives`)).toContainText("Fork after");
});
