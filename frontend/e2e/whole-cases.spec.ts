import { expect } from "@playwright/test";
import { audit } from "./axe";
import { atTask, test } from "./court";

test("a jury trial under competition rules shows a clock, a ballot and the jurors", async ({ page, court }) => {
  await page.goto("/");
  await page.locator('[data-case="climbing-wall"]').click();
  await page.getByLabel("Competition rules").selectOption("college");
  const order = page.waitForRequest("**/api/hearings");
  await court.button("Begin the hearing").click();
  expect((await order).postDataJSON()).toMatchObject({ round: "college" });
  await court.argue({}, atTask("opening"));
  await expect(page.getByRole("timer")).toHaveText(/\d:\d\d/);

  await court.enter(await court.scene({ case: "climbing-wall", side: "plaintiff", round: "college", auto: true }));
  await expect(page.locator(".result")).toBeVisible();
  await page.getByRole("link", { name: "Review this hearing" }).click();
  await court.button("Open the review").click();
  await expect(page.locator("[data-ballot]")).toHaveCount(2);
  const jurors = page.getByRole("region", { name: "What moved the jurors" });
  await jurors.getByText(/\d for, \d against/).click();
  await expect(jurors.getByRole("listitem")).toHaveCount(6);
  await audit(page, "main");
});

test("a first cross-examination leads from one witness to the review", async ({ page, court }) => {
  await page.goto("/");
  await page.locator('[data-case="climbing-wall"]').click();
  await page.getByLabel("Carl Whitby").check();
  await audit(page, ".dialog", ".dialog");
  await page.getByText("More options").click();
  await page.getByLabel("Seed").fill("1");
  await court.button("Begin the hearing").click();
  await court.shown();
  await court.say("You own a tenth of the gym, don't you?");
  await expect(court.button("Go to the ruling")).toBeHidden();
  await court.argue({}, ({ prompt }) => prompt?.witness !== "whitby");
  await court.button("Go to the ruling").click();
  await court.after(() => court.button("End and rule").click());

  const links = page.locator(".result li", { hasText: "auto-belay failed" }).locator(".turn-links");
  await expect(links.locator(".turn-link")).toHaveCount(4);
  await links.getByRole("button", { name: "more" }).click();
  await expect(links.locator(".turn-link").nth(5)).toBeVisible();

  await page.getByRole("link", { name: "Review this hearing" }).click();
  await court.button("Open the review").click();
  await expect(page.locator("[data-witness]")).toContainText("Carl Whitby");
  await expect(page.getByRole("heading", { name: "Concessions made" })).toHaveCount(0);
});

test("with three parties and a counterclaim, the result lists every claim", async ({ page, court }) => {
  await page.goto("/");
  await page.locator('[data-case="left-turn"]').click();
  await page.locator(".sides label", { hasText: "罗建平" }).first().click();
  // The insurer disputes the driver's cover, so one counsel cannot act for both.
  await expect(page.getByLabel("Also act for")).toHaveCount(0);
  await page.getByLabel("Only watch").check();
  await page.getByText("More options").click();
  await page.getByLabel("Seed").fill("1");
  await court.button("Begin the hearing").click();

  await court.shown();
  const claim = (words: string) => page.locator(".result li", { hasText: words });
  await expect(claim("施救费1200元 against 罗建平")).toContainText("Succeeds");
  await expect(claim("施救费1200元 against 安岭")).toContainText("Nothing to pay");
  await expect(claim("贬值损失15000元 against 罗建平")).toContainText("Fails");
  await expect(claim("修理费12000元 against 方晓芸")).toBeVisible();
});
