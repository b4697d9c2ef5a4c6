import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { audit } from "./axe";
import type { Court } from "./court";
import { confirm, PHONE, signIn, test } from "./people";

const SPEECH = "He was in custody, because the agents kept his gate pass.";

async function join({ page }: Court, link: string, name: string) {
  await page.goto(link);
  await expect(page.getByText("Your coach sees the hearings that you open for")).toBeVisible();
  await audit(page, ".sign-in");
  await signIn(page, name);
  await expect(page.getByRole("heading", { name: "Appellate Advocacy", exact: true })).toBeVisible();
}

async function begin(student: Court) {
  await student.page.goto("/");
  await audit(student.page, "[aria-label=Due] .work");
  await student.button("Begin").click();
  await confirm(student.page, "coach can watch this hearing");
  await student.shown();
}

async function end(student: Court) {
  await student.button("End early").click();
  await confirm(student.page, "You cannot roll back afterwards.");
  await expect(student.page.locator(".courtroom")).toHaveAttribute("data-waiting", "ended");
}

test("a coach and two students go from a new class to exported results, and part", async ({ page, court, another }) => {
  await page.goto("/classes");
  await signIn(page, "coach");
  await court.button("New class").click();
  await page.getByLabel("Name of the class").fill("Appellate Advocacy");
  await confirm(page);
  await court.button("Let them make their own accounts").click();
  await expect(page.getByText("make one as they join")).toBeVisible();
  await court.button("Set an assignment").click();
  await page.locator("[name=case]").selectOption("ferry-office");
  await page.locator("[name=due]").fill("2099-03-01T17:00");
  await page.getByLabel("Tries").fill("1");
  for (const aid of ["assistant", "rollback", "review"]) await page.locator(`[name=${aid}]`).uncheck();
  await page.getByLabel("Instructions").fill("Lead with custody.");
  await audit(page, ".dialog", ".dialog");
  await confirm(page);
  const link = await page.getByRole("textbox", { name: "Link to join" }).inputValue();

  const [fang, sam] = [await another(PHONE), await another()];
  await join(fang, link, "王芳");
  await join(sam, link, "=Sam");
  await begin(fang);
  await expect(fang.page.getByText("Assigned work: coach can see this hearing.")).toBeVisible();
  await expect(fang.page.getByText("Lead with custody.")).toBeVisible();
  await expect(fang.button("Draft for me")).toBeHidden();

  await page.reload();
  await page.getByRole("link", { name: "The whole hearing" }).click();
  await expect(page.getByRole("row", { name: "=Sam" })).toContainText("Not started");
  const results = page.url();
  await page.getByRole("link", { name: "王芳" }).click();
  const spoken = (await fang.say(SPEECH)).turns.findIndex((turn) => turn.seat === "user");
  await expect(court.turn(spoken)).toContainText(SPEECH);
  await court.button(`Comment on turn ${spoken + 1}`).click();
  await page.getByRole("textbox").fill("Name the test before you apply it.");
  await court.button("Add the comment").click();
  await audit(page, "[role=note]");
  await end(fang);
  await page.getByRole("button", { name: "Review" }).click();
  await expect(page.getByRole("heading", { name: "Counsel's advocacy" })).toBeVisible();
  await court.button("Grade").click();
  await page.getByRole("textbox", { name: "Grade" }).fill("A-");
  await confirm(page);

  await sam.page.goto("/settings");
  await expect(sam.page.getByText("An administrator chooses the models")).toBeVisible();
  await expect(sam.button("Save")).toBeHidden();
  await sam.page.goto(results);
  await expect(sam.page.getByRole("region", { name: "Due" })).toBeVisible();
  await begin(sam);
  await sam.say("May it please the court. The conviction should be reversed.");
  await end(sam);
  await page.getByRole("link", { name: "Results" }).click();
  await expect(page.getByRole("row", { name: "=Sam" })).toContainText(/Finished.*Ended early/);
  await expect(page.getByText("Missed by 2 of 2").first()).toBeVisible();
  await audit(page, ".results");
  const [saved] = await Promise.all([page.waitForEvent("download"), court.button("Export CSV").click()]);
  const rows = readFileSync(await saved.path(), "utf8").split("\r\n");
  expect(rows[1]).toMatch(/"'=Sam","finished"/);
  expect(rows[2]).toMatch(/"王芳","finished".*"A-"/);
  await page.getByRole("link", { name: "The class" }).click();
  await audit(page, ".trends .chart");

  const [hers, his] = [fang.page.url(), sam.page.url()];
  await fang.page.getByRole("link", { name: "Back to the class" }).click();
  await expect(fang.page.getByText("Grade: A-")).toBeVisible();
  await audit(fang.page, ".work");
  await fang.page.getByRole("link", { name: "Open the hearing" }).click();
  await audit(fang.page, "[role=note]");
  await fang.page.goBack();

  await fang.button("Leave the class").click();
  await confirm(fang.page, "You keep your hearings, and the coach stops seeing them.");
  await fang.page.goto(hers);
  await expect(fang.page.getByText("You have left the class")).toBeVisible();
  await page.reload();
  await page.getByRole("listitem", { name: "=Sam" }).getByRole("button", { name: "Erase" }).click();
  await confirm(page, "They keep their account and their hearings, which you stop seeing.");
  await expect(page.getByText("Nobody has joined yet")).toBeVisible();
  await sam.page.reload();
  await expect(sam.page.getByRole("link", { name: "Review this hearing" })).toBeVisible();
  await court.button("Delete the class").click();
  await confirm(page, "The students keep their accounts and hearings, with no limits on them");
  await expect(page.getByText("You are in no class yet")).toBeVisible();
  await fang.page.reload();
  await expect(fang.page.getByRole("link", { name: "Review this hearing" })).toBeVisible();
  for (const address of [hers, his]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { name: "There is nothing at this address" })).toBeVisible();
  }
});
