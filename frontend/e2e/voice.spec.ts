import { expect, type Page } from "@playwright/test";
import { audit } from "./axe";
import { atTask, type Court, lastOfMine, MAP, test } from "./court";
import { withDevices } from "./voice";

test.describe.configure({ mode: "default" });

const inState = (page: Page, state: string) => expect(page.locator(".talk-bar")).toHaveAttribute("data-state", state);

async function turnVoiceOn(court: Court) {
  await court.button("Voice").click();
  await inState(court.page, "idle");
}

async function openReview({ page }: Court, id: string) {
  await page.goto(`/branches/${id}/review`);
  await page.locator(".gate button").click();
}

test("a cross is spoken from start to finish, and its delivery is reviewed", async ({ court, page }) => {
  const { speak, said } = await withDevices(page);
  const hosts = new Set<string>();
  page.on("request", (request) => hosts.add(new URL(request.url()).hostname));
  const start = await court.enter(await court.scene({ ...MAP, witness: "brandt", objections: false }));
  await turnVoiceOn(court);

  await court.box.focus();
  await page.keyboard.down("Space");
  await page.waitForTimeout(700);
  await page.keyboard.up("Space");
  await expect(page.getByRole("alert")).toContainText("Nothing was heard");
  await expect(court.box).toHaveValue("");

  await page.keyboard.down("Space");
  await speak("agreement");
  await page.keyboard.up("Space");
  await expect(court.box).toHaveValue(/^Mr. Brandt, you never signed a written agreement with Ms. Quill/);
  expect((await court.shown()).cursor).toBe(start.cursor);
  await audit(page, ".talk-bar");
  await court.say((await court.box.inputValue()).replace("written agreement", "license"));

  await page.getByLabel("Speed of the court's voices").selectOption("1.5");
  await page.getByLabel("Hands-free").click();
  const say = async (name: string) => {
    await inState(page, "untilPause");
    return court.after(() => speak(name));
  };
  expect(lastOfMine(await say("printed")).text).toMatch(/printed her map/);
  await expect.poll(async () => (await said()).at(-1)?.rate).toBe(1.5);
  expect(lastOfMine(await say("strike")).text).toMatch(/never signed a license/);
  await say("paid");
  const { turns, id } = await say("done");
  const cross = turns.slice(start.turns.length, start.turns.length + 5);
  expect(cross.map(({ moves }) => moves[0]?.kind)).toEqual(["ask", "answer", "ask", "answer", "rest"]);

  const sound = async (seat: string) => {
    const text = turns.slice(start.turns.length).find((turn) => turn.seat === seat)?.text ?? "";
    await expect.poll(async () => (await said()).some((each) => text.startsWith(each.text))).toBe(true);
    const { voice, pitch } = (await said()).find((each) => text.startsWith(each.text)) ?? {};
    return `${voice} ${pitch}`;
  };
  expect(new Set([await sound("witness"), await sound("judge"), await sound("opponent")]).size).toBe(3);
  expect((await said()).filter(({ voice }) => voice === "Cloud")).toEqual([]);
  expect([...hosts]).toEqual(["127.0.0.1"]);

  await page.goto("/");
  await court.ended({ ...start, id });
  await openReview(court, id);
  await expect(page.locator("[data-measure]")).toContainText([/words a minute/, /Fillers/, /Long silences/, /Length/]);
});

test("an objection, pressed or spoken, stops the other side and is timed", async ({ court, page }) => {
  const { speak, said, drawlOnQuestions } = await withDevices(page);
  const branch = await court.enter(
    await court.scene(
      { case: "trail-map", side: "defendant" },
      ({ prompt, turns }) => prompt?.act === "object" && turns.length > 22,
    ),
  );
  await turnVoiceOn(court);
  await page.getByLabel("Hands-free").click();
  await drawlOnQuestions();
  const asking = async () => (await said()).findLast(({ long }) => long);

  // Nothing is said, so the first question passes.
  await expect.poll(asking).toMatchObject({ cut: false });
  await court.button("Objection").click();
  expect(await asking()).toMatchObject({ cut: true });
  await inState(page, "ground");
  await court.after(() => page.locator("[data-ground]").first().click());

  await expect.poll(asking).toMatchObject({ cut: false });
  const count = (await said()).length;
  const objected = lastOfMine(await court.after(() => speak("objection")));
  expect([objected.moves[0]?.ground, (await said())[count - 1]?.cut]).toEqual(["hearsay", true]);

  await page.goto("/");
  await court.ended(branch);
  await openReview(court, branch.id);
  await expect(page.locator('[data-measure="objections"]')).toContainText("Of 2, 2 came before it was finished");
});

test("on appeal the bench breaks in at a pause, and the clock runs on real seconds", async ({ court, page }) => {
  const { speak } = await withDevices(page);
  const start = await court.enter(await court.scene({ case: "ferry-office", side: "appellant", minutes: 5 }));
  await turnVoiceOn(court);
  await page.getByLabel("Hands-free").click();
  await expect(page.getByRole("timer")).toHaveText(/4:5\d/);
  const sent = page.waitForRequest(/\/turns$/);
  const branch = await court.after(() => speak("custody"));
  const { text, delivery } = (await sent).postDataJSON();
  expect(text).toMatch(/Lindqvist was in custody/);
  expect(delivery.seconds).toBeGreaterThan(7);
  expect([branch.turns.at(-1)?.seat, branch.prompt?.act]).toEqual(["judge", "reply"]);
  expect(branch.prompt?.seconds).toBeLessThan((start.prompt?.seconds ?? 0) - delivery.seconds);
});

test("a long speech goes on through a pause until a key ends it, and a muted court is silent", async ({
  court,
  page,
}) => {
  const { speak, said } = await withDevices(page);
  const start = await court.enter(await court.scene(MAP, atTask("opening")));
  await turnVoiceOn(court);
  await page.getByLabel("Mute the court").click();
  const spoken = (await said()).length;
  await page.getByLabel("Hands-free").click();
  await inState(page, "untilKey");
  await speak("printed");
  await page.waitForTimeout(3000);
  expect((await court.shown()).cursor).toBe(start.cursor);
  await speak("agreement");
  const branch = await court.after(() => page.keyboard.press("F8"));
  expect(branch.turns[start.turns.length]?.text).toMatch(/printed her map.*written agreement/s);
  expect(branch.turns.length).toBeGreaterThan(start.turns.length + 1);
  expect(await said()).toHaveLength(spoken);
});

test("a refused microphone, a page without HTTPS and a lack of voices are explained, and typing works", async ({
  court,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
    speechSynthesis.getVoices = () => [];
  });
  await page.setViewportSize({ width: 390, height: 800 });
  await court.enter(await court.scene({ ...MAP, witness: "brandt", objections: false }));
  await court.button("Voice").click();
  await expect(page.getByText("The microphone was refused")).toBeVisible();
  await expect(page.getByText("no English voice of its own")).toBeVisible();
  await audit(page, ".talk-bar");
  expect(lastOfMine(await court.say("You paid her once?")).text).toBe("You paid her once?");

  await page.addInitScript(() => {
    Object.defineProperty(window, "isSecureContext", { value: false });
    Object.defineProperty(navigator, "mediaDevices", { value: undefined });
  });
  await page.reload();
  await expect(page.getByText("only on HTTPS or on localhost")).toBeVisible();
  await expect(court.button("Hold to talk")).toBeDisabled();
});
