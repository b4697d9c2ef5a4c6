import { expect } from "@playwright/test";
import { atTask, LOAN, lastOfMine, MAP, test } from "./court";

test("Enter sends, but not with Shift and not while an input method is composing", async ({ page, court }) => {
  await court.enter(await court.scene(LOAN));
  await court.box.focus();
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", { text: "tingqing", selectionStart: 8, selectionEnd: 8 });
  await ime.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    code: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await ime.send("Input.insertText", { text: "听清了，" });
  // Safari's order: the composition has ended, and only the key code tells.
  await ime.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    code: "Enter",
    windowsVirtualKeyCode: 229,
  });
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.insertText("不申请回避。");
  const branch = await court.after(() => page.keyboard.press("Enter"));
  expect(branch.turns.filter((turn) => turn.seat === "user").map((turn) => turn.text)).toEqual([
    "听清了，\n不申请回避。",
  ]);
});

test("markup in speech and in notes is shown as text", async ({ page, court }) => {
  const markup = '<img src="/nothing.png" onerror="document.title=1"><b>Ready</b> **now**';
  await court.enter(await court.scene({ ...MAP, notes: markup }));
  const said = court.turn(lastOfMine(await court.say(markup)).index);
  await expect(said.locator(".speech")).toHaveText(markup);
  await page.getByRole("tab", { name: "Brief" }).click();
  await expect(page.locator(".desk")).toContainText(markup);
  await expect(page.locator("main :is(img, b)")).toHaveCount(0);
});

test("moves are sent only when the chips were changed, and a concession is warned of", async ({ page, court }) => {
  await court.enter(await court.scene(MAP, atTask("opening")));
  const sent: { moves?: { kind: string }[] }[] = [];
  page.on("request", (request) => request.url().endsWith("/turns") && sent.push(request.postDataJSON()));
  const speech = "Quill owns a valid copyright in the map.";
  const { index } = lastOfMine(await court.say(speech));
  expect(sent[0]).not.toHaveProperty("moves");

  await court.after(() => court.onTurn(index, "Retry this turn"));
  await expect(court.box).toHaveValue(speech);
  await court.chip("assert").getByRole("button").click();
  await court.addMove("willful", "concede");
  await expect(page.getByText("a concession binds you")).toBeVisible();
  await court.after(() => court.box.press("Enter"));
  expect(sent[1]?.moves?.map((move) => move.kind)).toEqual(["concede"]);
});

test("a concession typed and sent in one breath is held for a second look", async ({ page, court }) => {
  const before = await court.enter(await court.scene(MAP, atTask("opening")));
  await page.route("**/read", (route) => new Promise((wait) => setTimeout(wait, 700)).then(() => route.continue()));
  await court.box.fill("We concede that the use of the map on the cans was fair.");
  await court.box.press("Enter");
  await expect(page.getByText("Not sent yet")).toBeVisible();
  await expect(court.chip("concede")).toBeVisible();
  expect((await court.shown()).cursor).toBe(before.cursor);
  expect(lastOfMine(await court.after(() => court.box.press("Enter"))).moves[0]?.kind).toBe("concede");
});

test("unsent words outlast a lost connection and a stale cursor", async ({ page, court }) => {
  await page.route("**/events?*", (route) => route.abort());
  const branch = await court.enter(await court.scene(MAP));
  await expect(page.getByText("Reconnecting…")).toBeVisible();
  await page.unroute("**/events?*");
  await expect(page.getByText("Reconnecting…")).toBeHidden();

  await court.type("Ready, Your Honor.");
  await page.route("**/turns", (route) => route.abort(), { times: 1 });
  await court.box.press("Enter");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");

  const overtaken = async () => court.post(`branches/${branch.id}/rollback`, { cursor: branch.cursor, keep: 1 });
  await page.route("**/turns", (route) => overtaken().then(() => route.continue()), { times: 1 });
  await court.box.press("Enter");
  await expect(page.getByRole("alert")).toContainText("had moved on");
  await expect(court.box).toHaveValue("Ready, Your Honor.");
  await court.shown();
  expect(lastOfMine(await court.after(() => court.box.press("Enter"))).text).toBe("Ready, Your Honor.");
});

test("the assistant advises in private, drafts, and speaks when asked", async ({ page, court }) => {
  const before = await court.enter(await court.scene(MAP, atTask("opening")));
  await page.getByRole("tab", { name: "Assistant" }).click();
  await court.button("What should I do now?").click();
  await expect(page.locator(".advice")).toHaveCount(1);
  await court.button("Draft for me").click();
  await expect(court.box).not.toHaveValue("");
  await expect(court.turns).toHaveCount(before.turns.length);
  const after = await court.after(() => court.button("Speak for me").click());
  expect(after.turns[before.turns.length]?.seat).toBe("assistant");
});

test("a burst of turns is paced, and can be skipped", async ({ page, court }) => {
  await court.enter(await court.scene(MAP, atTask("opening")));
  await page.getByLabel("Reveal turns at reading pace").check();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const reply = page.waitForResponse(/\/turns$/);
  await court.button("Speak for me").click();
  const { turns } = await court.settled((await (await reply).json()).id);
  await expect(async () => {
    await page.clock.runFor(10);
    await expect(page.locator(".replay")).toContainText(`/ ${turns.length}`, { timeout: 100 });
  }).toPass({ intervals: [50] });
  expect(await court.turns.count()).toBeLessThan(turns.length);
  await court.button("Skip ahead").click();
  await expect(court.turns).toHaveCount(turns.length);
});

test("a timed drill counts down and offers to end", async ({ page, court }) => {
  await page.clock.install();
  await court.enter(await court.scene({ ...LOAN, minutes: 1 }));
  await expect(page.getByRole("timer")).toBeVisible();
  await page.clock.runFor(61_000);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await court.button("End and rule").click();
  const ended = await court.after(() => page.getByRole("dialog").getByRole("button", { name: "End and rule" }).click());
  expect(ended.ruling).not.toBeNull();
});
