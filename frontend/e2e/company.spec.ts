import { expect } from "@playwright/test";
import { audit } from "./axe";
import type { Court } from "./court";
import { confirm, PASSWORD, PHONE, signIn, test } from "./people";

const room = ({ page }: Court) => page.locator(".courtroom");

async function at(court: Court, task: string) {
  await expect(court.page.locator(".composer")).toHaveAttribute("data-task", task);
}

/** Does something that takes a turn, and waits until the page shows that the server has it. */
async function act({ page }: Court, action: () => Promise<unknown>) {
  const reply = page.waitForResponse(/\/turns$/);
  await action();
  expect((await reply).status()).toBe(200);
}

async function say(court: Court, task: string, text: string) {
  await at(court, task);
  await court.type(text);
  await act(court, () => court.box.press("Enter"));
}

async function rest(court: Court, task: string) {
  await at(court, task);
  await act(court, () => court.page.locator(".composer-actions .row button").first().click());
}

/** Opens a hearing that waits for its guests, and gives the link to one seat. */
async function invite(host: Court, title: string, seat?: string) {
  const { page } = host;
  await page.goto("/");
  await signIn(page, "coach");
  await host.button(title).click();
  await page.getByLabel("I will invite others").check();
  await confirm(page);
  await page.locator(".floor").getByRole("button", { name: "Invite" }).click();
  if (seat) await page.getByLabel("Invite someone as").selectOption(seat);
  await host.button("Make a link").click();
  await audit(page, ".secret", ".dialog");
  const link = await page.getByRole("textbox", { name: "Link for" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}

test("two browsers try a case against each other, through a reload and a restart", async ({
  court: host,
  server,
  another,
}) => {
  server.addUser({ name: "Sam", password: PASSWORD });
  const guest = await another(PHONE);
  await guest.page.goto(await invite(host, "Quill v. Switchback Brewing Co."));
  await expect(guest.page.getByText("Your seat: Counsel for Switchback")).toBeVisible();
  await signIn(guest.page, "Sam");
  await expect(guest.page.getByText("The host has not opened the court yet")).toBeVisible();
  const sam = host.page.locator(".company").getByRole("listitem", { name: "Sam" });
  await expect(sam.getByRole("img", { name: "Here", exact: true })).toBeVisible();
  await host.button("Open the court").click();

  await expect(guest.page.getByText("Waiting for coach…")).toBeVisible();
  await rest(host, "appearance");
  await expect(sam).toContainText("Their turn");
  await rest(guest, "appearance");
  await rest(host, "opening");
  await at(guest, "opening");
  await guest.box.fill("The evidence will show that Ms. Quill gave a license.");
  await guest.page.reload();
  await expect(guest.box).toHaveValue(/gave a license/);
  await act(guest, () => guest.box.press("Enter"));
  await expect(host.turns.filter({ hasText: "gave a license" })).toContainText("Opposing counsel");

  await say(host, "call", "We call Ms. Quill.");
  await say(host, "direct", "You never agreed to the cans, did you?");
  await expect(guest.page.getByRole("timer", { name: "Time left to object" })).toBeVisible();
  await guest.box.fill("Objection, leading.");
  await audit(guest.page, ".grounds");
  await audit(host.page, "[role=timer]");
  await say(guest, "object", "Objection, leading.");
  await rest(host, "respond");
  await expect(guest.page.locator("[data-fate=sustained]")).toBeVisible();

  await server.restart();
  await expect(host.page.getByText("Reconnecting")).toBeHidden();
  await say(host, "direct", "What do you do for a living?");
  // Nobody clicks, and the moment to object passes.
  await expect(guest.page.locator(".turn[data-seat=witness]")).toBeVisible();

  const answer = (await host.turns.count()) - 1;
  await host.onTurn(answer - 1, "Roll back to here");
  await host.button("Propose it").click();
  await expect(host.page.getByText("Waiting for Sam to agree.")).toBeVisible();
  await audit(guest.page, "[data-set-aside]");
  await guest.button("Agree").click();
  await expect(host.turn(answer)).toBeHidden();

  await rest(host, "direct");
  await at(guest, "cross");
  await host.button("People").click();
  await host.button("Hand to Moot").click();
  await expect(guest.page.getByText("Moot is playing your seat.")).toBeVisible();
  await audit(host.page, ".dialog", ".dialog");
  await host.button("Give the seat back").click();
  await host.page.keyboard.press("Escape");

  // Each gives up whatever turn they get. A click that the other's turn has overtaken is simply made again.
  await expect(async () => {
    for (const { page } of [host, guest]) {
      const pass = page.locator(".composer[data-task] .composer-actions .row button:enabled").first();
      if (await pass.isVisible()) await pass.click({ timeout: 2000 });
    }
    expect(await room(host).getAttribute("data-waiting")).toBe("ended");
  }).toPass({ intervals: [200], timeout: 200_000 });
  await expect(host.page.getByRole("heading", { name: "You lost" })).toBeVisible();
  await expect(guest.page.getByRole("heading", { name: "You won" })).toBeVisible();

  for (const { page } of [host, guest]) {
    await page.getByRole("link", { name: "Review this hearing" }).click();
    await expect(page.getByRole("heading", { name: "Your advocacy" })).toBeVisible();
    await expect(page.getByText("Their brief")).toBeHidden();
    await page.goBack();
  }
  const shared = guest.page.url();
  await guest.page.goto(`${shared}?at=8`);
  await guest.button("Play from here").click();
  await confirm(guest.page, "none of the others' secrets");
  await expect(guest.page).not.toHaveURL(new RegExp(shared));
  await expect(guest.page.locator(".company")).toBeHidden();
  await guest.page.goto("/");
  await audit(guest.page, "[aria-label='Hearings I was invited to']");
});

test("a guest on the bench questions counsel, weighs the points and delivers the decision", async ({
  court: host,
  server,
  another,
}) => {
  server.addUser({ name: "Sam", password: PASSWORD });
  const judge = await another();
  await judge.page.goto(await invite(host, "United States v. Lindqvist", "judge"));
  await signIn(judge.page, "Sam");
  await expect(room(judge)).toBeVisible();
  await host.button("Open the court").click();
  await expect(host.page.locator(".composer[data-task]")).toBeVisible();
  await host.type("He was in custody, because the agents kept his gate pass.");
  await host.box.press("Enter");
  await judge.page.getByLabel("Your question to counsel").fill("Did he ever ask for the pass back?");
  await audit(judge.page, ".bench");
  await judge.button("Ask").click();
  await at(host, "reply");
  await expect(host.turns.last()).toContainText("Did he ever ask for the pass back?");
  await host.button("End early").click();
  await confirm(host.page);

  await judge.page.getByRole("slider", { name: "The agents held his way out" }).fill("9");
  await audit(judge.page, ".weighing");
  await judge.button("Read the decision").click();
  await confirm(judge.page, /Nobody sees it until you deliver it.*Decided for/);
  await expect(room(host)).toHaveAttribute("data-waiting", "ended");
  await expect(judge.page.getByRole("heading", { name: "The decision" })).toBeVisible();
  await judge.page.getByRole("link", { name: "Review this hearing" }).click();
  await expect(judge.page.locator("[data-counsel=appellant]")).toContainText("The appellant · coach");
  await expect(judge.page.getByText("was given 9 out of 10")).toBeVisible();
  await audit(judge.page, "[data-counsel]");
});

test("a host on the bench is told whom each counsel is for, and neither wins nor loses", async ({ another }) => {
  const judge = await another(PHONE);
  const { page } = judge;
  await page.goto("/");
  await signIn(page, "coach");
  await judge.button("United States v. Lindqvist").click();
  await judge.button("Be the judge").click();
  await audit(page, ".dialog", ".dialog");
  await confirm(page);
  await expect(page.getByLabel("Your question to counsel for the appellant")).toBeVisible();
  await expect(judge.turns.last()).toContainText("For the appellant");
  await judge.button("End early").click();
  await confirm(page);
  await expect(judge.button("Read the decision")).toBeInViewport();
  await judge.button("Read the decision").click();
  await confirm(page);
  await expect(room(judge)).toHaveAttribute("data-waiting", "ended");
  await page.goto("/");
  await expect(page.locator("[data-hearing]").first()).toContainText("Ended");
});

test("a witness who departs from the statement is confronted with it, and the review says so", async ({ another }) => {
  const witness = await another(PHONE);
  const { page } = witness;
  const answer = async (text: string) => {
    await at(witness, "answer");
    await witness.box.fill(text);
    return witness.after(() => witness.box.press("Enter"));
  };
  await page.goto("/");
  await signIn(page, "coach");
  await witness.button("Quill v. Switchback Brewing Co.").click();
  await witness.button("Be a witness").click();
  await page.getByLabel("Which witness").selectOption("marsh");
  await audit(page, ".dialog", ".dialog");
  await confirm(page);
  let branch = await answer("Yes. I was Switchback's graphic designer from 2017 until June 2024.");
  while (branch.turns.at(-1)?.moves[0]?.kind !== "impeach") branch = await answer("Yes.");
  await expect(witness.turns.last()).toContainText(/2017.*Your signed statement says.*2021/);
  await audit(page, ".composer");
  await answer("Yes, I misspoke.");
  await expect(witness.turns.filter({ hasText: "I misspoke" }).locator("[data-move=answer]")).toHaveText("Impeached");
  await witness.button("End early").click();
  await confirm(page);
  await page.getByRole("link", { name: "Review this hearing" }).click();
  await expect(page.getByRole("region", { name: "Departures from the statement" })).toContainText("paragraph 1");
  await audit(page, "[data-score=consistency]");
});
