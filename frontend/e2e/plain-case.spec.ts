import { fileURLToPath } from "node:url";
import { expect, type Page } from "@playwright/test";
import { audit } from "./axe";
import { atTask, lastOfMine, MAP, test } from "./court";

/** Leaves the page in the case's editor, and gives the case's id. */
async function bring(page: Page, name: string) {
  await page.goto("/");
  await page.getByRole("link", { name: "Bring a case", exact: true }).click();
  const file = fileURLToPath(new URL(`cases/${name}.yaml`, import.meta.url));
  await page.locator('input[accept^=".yaml"]').setInputFiles(file);
  await expect(page.locator(".graph")).toBeVisible();
  return new URL(page.url()).pathname.split("/")[2] ?? "";
}

async function saveAndSetUp(page: Page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByText("Saved. Hearings")).toBeVisible();
  await page.getByRole("link", { name: "3. Hearing" }).click();
  await page.getByRole("button", { name: "Open a hearing" }).click();
  await page.getByText("More options").click();
  await page.getByLabel("Seed").fill("1");
}

test("a plain case is edited, and heard on typed questions to findings that cite turns", async ({ page, court }) => {
  await bring(page, "wet-floor");
  await expect(page.getByRole("region", { name: "Elements" })).toContainText("gave no warning");
  await page.getByRole("region", { name: "Evidence" }).getByRole("button", { name: "Tom Boyd" }).click();
  await page.getByLabel("What they know and left out").fill("The manager told me to hurry.");
  await saveAndSetUp(page);
  await page.getByRole("group", { name: "Go straight to a witness" }).getByLabel("Rita Ames").check();
  await page.getByLabel("does not object").check();
  const order = page.waitForRequest("**/api/hearings");
  await court.button("Begin the hearing").click();
  expect((await order).postDataJSON()).toMatchObject({ witness: "rita", objections: false });
  expect((await court.shown()).prompt).toMatchObject({ act: "examine", witness: "rita" });

  const question = "The floor of aisle four was wet, wasn't it?";
  const answer = (await court.say(question)).turns.findLast((turn) => turn.seat === "witness");
  expect(answer?.moves[0]?.stance).toBe("agrees");
  await expect(court.turn(answer?.index ?? 0)).toContainText("read by words");
  await page.locator(".folder[open] .points summary").click();
  await expect(page.locator(".folder[open] .points li").last()).toContainText(question);
  await court.say("Did you see a warning sign?");

  await page.getByRole("tab", { name: "Issues" }).click();
  const wet = page.locator(".issue", { hasText: "wet from mopping" }).locator(".evidence");
  await wet.locator("summary").click();
  const given = wet.locator("li", { hasText: question });
  await expect(given).toContainText("Not yet argued");
  await expect(given.locator(".turn-link")).toBeVisible();

  await page.locator(".issue", { hasText: "wet from mopping" }).getByText("Correct the reading").click();
  await page.getByLabel("Find a passage").fill("was wet");
  const passage = page.locator(".readings li").first();
  await passage.getByRole("button", { name: "Opposes" }).click();
  await expect(passage).toContainText("Corrected");
  await expect(given).toHaveAttribute("data-direction", "opposes");
  await audit(page, ".dialog");
  await passage.getByRole("button", { name: "Supports" }).click();
  await expect(given).toHaveAttribute("data-direction", "supports");
  await court.button("Close").click();

  await court.argue({ cross: ["You fetched the warning sign after Ms. Ames fell, correct?"] }, atTask("closing"));
  const reads: string[] = [];
  page.on("request", (request) => request.url().endsWith("/read") && reads.push(request.url()));
  await court.box.pressSequentially("Rita Ames paid $15,000 for surgery on her wrist.");
  await expect(page.locator('.composer [data-support="contradicted"]')).toContainText("wrist");
  expect(reads.length).toBeLessThan(10);
  await court.type(
    "Rita Ames testified that the floor of aisle four was wet. " +
      "Rita Ames paid $15,000 for surgery on her wrist. The manager bribed an inspector in March.",
  );
  const checked = page.locator(".composer .statements");
  await expect(checked.locator('[data-support="unsupported"]')).toContainText("bribed");
  await expect(checked.locator("summary")).toHaveText("1 statement borne out");
  await checked.locator('[data-support="contradicted"]').getByRole("button").click();
  await expect(page.locator(".popover")).toContainText("$12,000");
  await page.keyboard.press("Escape");
  await audit(page, ".composer .statements");

  const closing = lastOfMine(await court.after(() => court.box.press("Enter")));
  await expect(court.turn(closing.index).locator('[data-support="contradicted"]')).toContainText("$15,000");
  await expect(given).toContainText("Argued by you");
  const { ruling } = await court.argue({}, () => false);
  const finding = ruling?.findings.find(({ element }) => element === "wet");
  expect(finding?.turns).toContain(closing.index);
  expect(finding?.turns).toContain(answer?.index);
  await page
    .locator(".result li", { hasText: "wet from mopping" })
    .getByText(`#${closing.index + 1}`)
    .click();
  await expect(court.turn(closing.index)).toBeFocused();

  await page.getByRole("link", { name: "Review", exact: true }).first().click();
  await court.button("Open the review").click();
  await expect(page.locator("[data-witness]", { hasText: "Rita Ames" })).toContainText("wet");
  const speech = page.locator(`[data-speech="${closing.index}"]`);
  await expect(speech.locator(".remark", { hasText: "$15,000" }).locator(".better")).toContainText("$12,000");
  await audit(page, "[data-speech]");
});

test("a case of three parties is edited, and argued for the last of them", async ({ page, court }) => {
  await bring(page, "guaranteed-loan");
  await page.getByRole("tab", { name: "Parties" }).click();
  await court.button("孙立").click();
  await page.getByLabel("Private brief").fill("强调见证人身份。");
  await saveAndSetUp(page);
  await expect(page.getByRole("group", { name: "Your side" }).getByRole("radio")).toHaveCount(3);
  await page.getByRole("group", { name: "Your side" }).getByRole("radio", { name: "孙立" }).check();
  await court.button("Begin the hearing").click();
  expect((await court.shown()).side).toBe("sun");
  await page.getByRole("tab", { name: "Brief" }).click();
  await expect(page.locator(".desk")).toContainText("强调见证人身份");

  const lines = {
    present: ["申请证人刘敏出庭作证。"],
    direct: ["孙立有没有承诺为该笔借款提供担保？"],
    closing: ["刘敏当庭证明，孙立没有承诺为该笔借款提供担保。"],
  };
  const { ruling } = await court.argue(lines, () => false);
  expect(ruling?.claims.find(({ against }) => against === "sun")?.succeeds).toBe(false);
  await expect(page.getByRole("list", { name: "party by party" }).locator("li")).toContainText(["高远", "孙立"]);
  await expect(page.locator(".result h2")).toHaveText("You won");
  expect(ruling?.winner).not.toBe("sun");
  await page.getByRole("link", { name: "Review", exact: true }).first().click();
  await court.button("Open the review").click();
  await expect(page.locator(".verdict h2")).toHaveText("You won");
  await page.goto("/");
  await expect(page.locator("li", { hasText: "何芳诉高远" }).getByText("Won", { exact: true })).toBeVisible();
});

test("a party is added to a case", async ({ page, court }) => {
  await bring(page, "wet-floor");
  await page.getByRole("tab", { name: "Parties" }).click();
  await court.button("Add party").click();
  await page.getByLabel("Name", { exact: true }).fill("Bright Cleaning");
  await page.getByLabel("Role").selectOption("Third party");
  await saveAndSetUp(page);
  await page.getByRole("radio", { name: "Bright Cleaning" }).check();
  await court.button("Begin the hearing").click();
  expect((await court.shown()).side).toMatch(/^party-/);
});

test("the wait for counsel's preparation shows its progress, and a notice can be put away", async ({ page, court }) => {
  const branch = await court.scene(MAP);
  const preparing = { ...branch, waiting_for: "court", prompt: null, notice: "It goes on under new rules." };
  await page.route(`**/api/branches/${branch.id}`, (route) => route.fulfill({ json: preparing }));
  const body = 'event: progress\ndata: {"seat": "clerk", "doing": "preparing", "share": 0.4}\n\n';
  await page.route("**/events?*", (route) => route.fulfill({ contentType: "text/event-stream", body }));
  await page.goto(`/branches/${branch.id}`);
  await expect(page.getByRole("progressbar", { name: "reading the papers" })).toHaveJSProperty("value", 0.4);
  await page.locator(".notice", { hasText: "new rules" }).getByRole("button").click();
  await page.reload();
  await expect(page.locator(".preparing")).toBeVisible();
  await expect(page.getByText("new rules")).toBeHidden();
});

test("one counsel acts for two defendants, and is called on for each", async ({ page, court }) => {
  await bring(page, "guaranteed-loan");
  await page.getByRole("link", { name: "3. Hearing" }).click();
  await page.getByRole("button", { name: "Open a hearing" }).click();
  await page.locator(".sides label", { hasText: "高远" }).first().click();
  await page.getByLabel("Also act for 孙立").check();
  await court.button("Begin the hearing").click();
  await court.shown();
  await court.say("听清楚了，不申请回避。");
  const { turns } = await court.say("听清楚了，不申请回避。");
  expect(turns.filter((turn) => turn.seat === "user").map((turn) => turn.side)).toEqual(["gao", "sun"]);
});
