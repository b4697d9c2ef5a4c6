import { expect } from "@playwright/test";
import { audit } from "./axe";
import { test as base, LOAN } from "./court";
import { BREATH, KEY, scriptedProvider } from "./provider";
import { serve } from "./server";

// Settings hold for a whole server, so these tests have one to themselves.
const test = base.extend<{ provider: Awaited<ReturnType<typeof scriptedProvider>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  async provider({}, use) {
    const provider = await scriptedProvider();
    await use(provider);
    provider.close();
  },
  async baseURL({ provider }, use) {
    const { url, stop } = await serve(undefined, { lm_studio: Number(new URL(provider.address).port) });
    await use(url);
    await stop();
  },
});

const OPENING =
  "依据《民法典》第四条，双方地位平等。起诉状写明“原告按被告指示将款项转给安装商马会东”。假如被告另有账户，款项也未必到账。";

test("a model is set up, mended after a wrong key, stopped, and heard with its sources", async ({
  page,
  court,
  provider,
}) => {
  test.slow();
  const branch = await court.scene({ ...LOAN, side: "defendant" });
  await page.goto("/");
  await page.getByRole("link", { name: "Add a model" }).click();
  await expect(page.getByText("Nothing leaves the machine")).toBeVisible();
  const form = page.getByRole("form", { name: "Model", exact: true });
  const save = async () => {
    await form.getByRole("button", { name: "Save" }).click();
    await expect(form.getByText("Saved.")).toBeVisible({ timeout: 180_000 });
  };
  await form.getByLabel("Provider").selectOption("moonshot");
  await form.getByLabel("Region").selectOption("Mainland China");
  await expect(form.getByLabel(/^Address/)).toHaveValue("https://api.moonshot.cn/v1");
  await form.getByRole("button", { name: "Find models on this machine" }).click();
  await form.getByRole("button", { name: "LM Studio: scripted" }).click();
  await expect(form.getByLabel("Address")).toHaveValue(provider.address);
  await form.getByLabel("API key").fill("sk-wrong");
  await save();
  await expect(form.getByLabel("API key")).toHaveValue("");
  await expect(page.getByRole("region", { name: "What is sent" })).toContainText("For the assistant: the record");
  const rules = { model: "rules" };
  await page.request.patch("/api/settings", { data: { seats: { judge: rules, checker: rules } } });

  await court.enter(branch);
  await court.rest();
  await expect(page.locator(".floor")).toContainText("The provider of openai/scripted refused the key.");
  await court.button("中文").click();
  await expect(page.locator(".floor")).toContainText("openai/scripted 的服务商拒绝了该密钥。");
  await court.button("English").click();
  await page.getByRole("link", { name: "Open Settings" }).click();
  await form.getByRole("button", { name: "Test connection" }).click();
  await expect(form.getByRole("alert")).toContainText("refused the key");
  provider.script.push({ speech: "Ada Okafor signed it." });
  await form.getByLabel("API key").fill(KEY);
  await form.getByRole("button", { name: "Test connection" }).click();
  await expect(form).toContainText("openai/scripted answered.");
  await save();
  await audit(page, "form", "main");

  await page.getByRole("link", { name: "Back to the courtroom" }).click();
  await court.button("Resume").click();
  await expect.poll(() => provider.asked.length).toBe(2);
  await court.button("Stop").click();
  await expect(page.locator(".floor")).toContainText("You stopped this turn");
  provider.script.push({ speech: OPENING, moves: [{ kind: "rest" }], hypotheticals: ["假如被告另有账户"] });
  await court.button("Resume").click();
  await expect(page.locator('.citation[data-kind="hypothetical"]')).toContainText("Hypothetical");
  await expect(page.locator(".usage")).toHaveText("3K of 3M tokens");
  await page.locator('.citation[data-kind="prc_statute"]').last().click();
  await expect(page.locator(".source-text")).toContainText("法律地位一律平等");
  await page.keyboard.press("Escape");
  await page.locator('.citation[data-kind="quotation"]').last().click();
  await expect(page.locator(".source-text mark")).toHaveText("原告按被告指示将款项转给安装商马会东");
  await audit(page, ".source-text", ".popover");
  await page.keyboard.press("Escape");

  await court.button("Speak for me").click();
  await expect.poll(() => provider.asked.length).toBe(4);
  await court.button("Stop").click();
  await expect(court.button("Speak for me")).toBeEnabled();
  await expect(page.getByRole("alert")).toHaveCount(0);

  const speech = "这笔账与我们毫不相干。";
  const denial = (await court.shown()).moves_on_offer.find((move) => move.kind === "deny");
  await court.type(speech);
  expect(provider.asked).toHaveLength(4);
  provider.script.push({ moves: [{ ...denial, words: speech }] });
  await court.box.press("Enter");
  await expect(court.chip("deny")).toBeVisible();
  await page.getByRole("tab", { name: "Assistant" }).click();
  await court.button("Memory").click();
  await expect(page.locator(".memories .why").first()).toContainText("Recalled for:");
  await audit(page, ".memories", ".desk");

  await court.box.press("Enter");
  await expect(page.locator('[data-seat="user"] [data-move="deny"]')).toBeVisible();
});

test("a speech is heard as it is made, and one that the check sends back is taken back", async ({
  page,
  court,
  provider,
}) => {
  const branch = await court.scene({ ...LOAN, side: "defendant" });
  const opponent = { model: "openai/scripted", api_base: provider.address, api_key: KEY };
  await page.request.patch("/api/settings", { data: { seats: { opponent } }, timeout: 180_000 });
  const [first, second] = ["审判长，本案的事实十分清楚。", "欠债还钱是天经地义的道理，请法庭依法支持原告的请求。"];
  const rest = [{ kind: "rest" }];
  provider.script.push({ speech: `${first}${second}另${BREATH}外，证据九十九是他的自认。`, moves: rest });
  provider.script.push({ speech: `${BREATH}${second}${second}以${BREATH}上是我方意见。`, moves: rest });
  await court.enter(branch);
  await court.button("Nothing further").click();
  const speaking = page.locator(".speaking");
  await expect(speaking.locator(".speech")).toHaveText(first);
  await audit(page, ".speaking", ".transcript");
  provider.goOn();
  await expect(speaking).toContainText("taken back");
  await expect.poll(() => provider.asked.length).toBe(2);
  provider.goOn();
  await expect(speaking.locator(".speech")).toHaveText(second);
  provider.goOn();
  await expect(court.turns.filter({ hasText: "以上是我方意见" })).toHaveCount(1);
  await expect(speaking).toHaveCount(0);
  await expect(page.locator(".transcript")).not.toContainText(first);
});

base("a server that lets only an administrator change its settings says so", async ({ page }) => {
  await page.route("**/api/settings", (route) =>
    route.request().method() === "PATCH" ? route.fulfill({ status: 403, json: { detail: "No." } }) : route.fallback(),
  );
  await page.setViewportSize({ width: 375, height: 740 });
  await page.goto("/");
  await page.getByRole("button", { name: "Sections" }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await expect(page.getByText("changed only there: MOOT_OFFLINE")).toBeVisible();
  await page.getByRole("button", { name: "Save" }).first().click();
  await expect(page.getByText("Only an administrator")).toBeVisible();
});
