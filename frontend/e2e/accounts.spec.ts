import { expect } from "@playwright/test";
import { audit } from "./axe";
import { PASSWORD, signIn, test } from "./people";

test("a student is enrolled, argues, and lets a guest watch until the link is revoked", async ({
  page,
  court,
  browser,
}) => {
  await page.goto("/account");
  await signIn(page, "coach", "not the password");
  await audit(page, "[role=alert]");
  await signIn(page, "coach");
  await court.button("Add a user").click();
  await page.getByRole("dialog").getByLabel("Name").fill("王芳");
  await page.getByLabel("New password").fill(PASSWORD);
  await court.button("Add").click();
  await page.getByRole("listitem", { name: "王芳" }).waitFor();
  await page.getByLabel("What it is for").fill("My editor");
  await court.button("Make a token").click();
  await expect(page.getByRole("textbox", { name: "Token" })).toHaveValue(/^moot_/);
  await audit(page, ".secret");
  await court.button("Sign out").click();
  await signIn(page, "王芳");
  await expect(page.getByText("Signed in as 王芳.")).toBeVisible();
  await expect(court.button("Add a user")).toBeHidden();

  await page.goto("/");
  await expect(page.getByText("rules brain")).toBeVisible();
  await expect(page.getByRole("link", { name: "Add a model" })).toBeHidden();
  await page.getByRole("link", { name: "Bring a case" }).click();
  await expect(page.getByText("Import YAML")).toBeVisible();
  await expect(court.button("Edit a copy")).toBeHidden();

  const { csrf } = await (await page.request.get("/api/me")).json();
  const order = { data: { case: "ferry-office", side: "appellant" }, headers: { "X-CSRF-Token": csrf } };
  await page.goto(`/branches/${(await (await page.request.post("/api/hearings", order)).json()).id}`);
  await court.button("Share").click();
  await page.getByLabel("Add the review").check();
  await court.button("Make a link").click();
  const guest = await (await browser.newContext({ viewport: { width: 390, height: 800 } })).newPage();
  await guest.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await page.keyboard.press("Escape");
  await court.shown();
  await court.say("He was in custody, because the agents kept his gate pass.");
  await expect(guest.getByText("because the agents kept his gate pass")).toBeVisible();
  await audit(guest, ".gallery");

  await court.button("End early").click();
  await page.getByRole("dialog").locator("[type=submit]").click();
  await guest.getByRole("button", { name: "Review" }).click();
  await expect(guest.getByRole("heading", { name: "Turning points" })).toBeVisible();
  await expect(guest.getByRole("heading", { name: /\byour?\b/i })).toHaveCount(0);
  await court.button("Share").click();
  await court.button("Revoke").click();
  await expect(guest.getByRole("heading", { name: "This link does not open" })).toBeVisible();
});
