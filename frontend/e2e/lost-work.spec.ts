import { expect, type Page } from "@playwright/test";
import type { Branch, Schema } from "../src/api/types";
import { atTask, lastOfMine, MAP, test } from "./court";

const SPEECH = "Quill owns a valid copyright in the map.";

const boxOf = (page: Page) => page.locator(".composer textarea");

async function secondTab(page: Page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap on a turn shows its actions, and takes none of them", async ({ page, court }) => {
    await court.enter(await court.scene(MAP, atTask("opening")));
    const branch = await court.say(SPEECH);
    const turn = court.turn(lastOfMine(branch).index);
    const retry = turn.getByRole("button", { name: "Retry this turn" });
    await turn.focus();
    const [outer, button] = [await turn.boundingBox(), await retry.boundingBox()];
    await turn.blur();
    await expect(retry).toBeHidden();

    const commands: string[] = [];
    page.on("request", (request) => request.url().endsWith("/rollback") && commands.push(request.url()));
    const position = { x: (button?.x ?? 0) - (outer?.x ?? 0) + 20, y: (button?.y ?? 0) - (outer?.y ?? 0) + 10 };
    await turn.tap({ position });
    await page.waitForTimeout(500);
    expect(commands).toEqual([]);
    await court.after(() => retry.tap());
    await expect(court.box).toHaveValue(SPEECH);
  });

  test("Send is in view at an objection", async ({ court }) => {
    await court.enter(await court.scene({ ...MAP, side: "defendant" }, atTask("object")));
    await expect(court.button("Send")).toBeInViewport({ ratio: 1 });
    await court.type("Objection, Your Honor. The question is leading, and it calls for hearsay from this witness.");
    await expect(court.button("Send")).toBeInViewport({ ratio: 1 });
  });
});

test("“Nothing further” asks before it passes over words in the box", async ({ page, court }) => {
  const before = await court.enter(await court.scene({ ...MAP, start_at: "closings" }, atTask("closing")));
  await court.type(SPEECH);
  await court.button("Nothing further").click();
  await expect(page.getByRole("dialog")).toContainText("not been sent");
  await court.button("Cancel").click();
  expect((await court.shown()).cursor).toBe(before.cursor);

  await court.button("Nothing further").click();
  const after = await court.after(() => court.button("Go on without them").click());
  expect(lastOfMine(after).moves.map((move) => move.kind)).toEqual(["rest"]);
});

test("words that were sent leave the box, though the page was reloaded meanwhile", async ({ page, court }) => {
  await court.enter(await court.scene(MAP, atTask("opening")));
  await court.type(SPEECH);
  const taken = new Promise((resolve) => page.route("**/turns", (route) => route.fetch().then(resolve)));
  await court.box.press("Enter");
  await taken;
  await page.reload();
  expect(lastOfMine(await court.shown()).text).toBe(SPEECH);
  await expect(court.box).toHaveValue("");
});

test("words that another tab sent leave the box", async ({ page, court }) => {
  await court.enter(await court.scene(MAP, atTask("opening")));
  await court.type(SPEECH);
  const tab = await secondTab(page);
  await expect(boxOf(tab)).toHaveValue(SPEECH);
  await boxOf(tab).press("Enter");
  await expect(page.locator(".speech", { hasText: SPEECH })).toBeVisible();
  await expect(court.box).toHaveValue("");
});

test("the same words can be said twice on purpose", async ({ court }) => {
  await court.enter(await court.scene({ ...MAP, witness: "brandt", objections: false }));
  await court.say("Is that right?");
  await court.type("Is that right?");
  await expect(court.box).toHaveValue("Is that right?");
});

test("each tab keeps its own draft", async ({ page, court }) => {
  await court.enter(await court.scene(MAP, atTask("opening")));
  await court.type(SPEECH);
  const tab = await secondTab(page);
  await boxOf(tab).fill("Another line.");
  await page.reload();
  await expect(court.box).toHaveValue(SPEECH);
  await boxOf(tab).clear();
  await tab.reload();
  await expect(boxOf(tab)).toHaveValue("");
  await page.reload();
  await expect(court.box).toHaveValue(SPEECH);
  await expect(boxOf(await secondTab(page))).toHaveValue(SPEECH);
});

test("corrections to a draft outlast a reload and a visit elsewhere, but not the case", async ({ page, court }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Bring a case", exact: true }).click();
  await page.locator("textarea").fill("Plaintiff Ann Lee sues defendant Bo Ray for breach of contract.");
  await page.reload();
  await page.locator("form:has(textarea) [type=submit]").click();
  const name = page.locator(".parties .item-title").first();
  await name.click();
  await page.getByLabel("Name", { exact: true }).fill("Annabel Leigh");
  await page.reload();
  await expect(name).toHaveText("Annabel Leigh");
  await page.getByLabel("Private notes").fill("Ask about the keys.");
  await page.getByRole("link", { name: "Library" }).click();
  await page.goBack();
  await expect(name).toHaveText("Annabel Leigh");
  await expect(page.getByLabel("Private notes")).toHaveValue("Ask about the keys.");

  await court.button("Delete").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".case").first()).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Annabel|Bo Ray/);
});

test("the checker keeps its text and its report through Back and a reload", async ({ page }) => {
  const text = "《民法典》第四条。";
  await page.goto("/citations");
  await page.getByRole("textbox").first().fill(text);
  await page.locator("form [type=submit]").click();
  await expect(page.locator(".findings")).toBeVisible();
  await page.getByRole("link", { name: "Library", exact: true }).click();
  await page.goBack();
  await expect(page.locator(".findings")).toBeVisible();
  await page.reload();
  await expect(page.locator(".findings")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("textbox").first()).toHaveValue(text);
});

test("a double click on “Play from here” makes one branch", async ({ page, court }) => {
  const branch: Branch = await court.scene(MAP, atTask("opening"));
  await page.goto(`/branches/${branch.id}/what-if`);
  await page.getByRole("combobox").last().selectOption("20");
  await page.locator("form [type=submit]").click();
  // Both clicks come before the page has drawn the first one's effect, as on a busy machine.
  await court.button("Play from here").evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await court.shown();
  const hearing: Schema<"HearingSummary"> = await (await page.request.get(`/api/hearings/${branch.hearing}`)).json();
  expect(hearing.branches).toHaveLength(2);
});

test("a double click on a replay's “Play from here” leaves its dialog open", async ({ page, court }) => {
  await page.goto(`/branches/${(await court.scene(MAP, atTask("opening"))).id}?at=2`);
  await court.button("Play from here").dblclick({ delay: 40 });
  await page.waitForTimeout(600);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("“cannot be reached” goes when the connection returns", async ({ page, court, context }) => {
  await court.enter(await court.scene(MAP));
  await court.type("Ready, Your Honor.");
  await context.setOffline(true);
  await court.box.press("Enter");
  await expect(page.getByRole("alert").first()).toContainText("cannot be reached");
  await context.setOffline(false);
  await expect(page.getByText("cannot be reached")).toHaveCount(0);
  await expect(page.getByText("The connection is back")).toBeVisible();
  expect(lastOfMine(await court.after(() => court.box.press("Enter"))).text).toBe("Ready, Your Honor.");
  await expect(page.getByText("The connection is back")).toBeHidden();
});
