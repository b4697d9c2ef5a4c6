import { expect } from "@playwright/test";
import { audit } from "./axe";
import { test as base, MAP } from "./court";
import { ANSWER, bring, COMPLAINT } from "./papers";
import { serve } from "./server";

const PASSWORD = "correct horse battery";

// Settings and accounts hold for a whole server, so each of these has one to itself.
const test = base.extend<{ server: Awaited<ReturnType<typeof serve>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  async server({}, use) {
    const server = await serve();
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
});

test("a saved key is dropped only after asking", async ({ page, court, server }) => {
  // No model is called. The addresses are this test's own server, under two names.
  const [first, second] = [`${server.url}/v1`, `${server.url.replace("127.0.0.1", "localhost")}/v1`];
  await page.request.patch("/api/settings", { data: { model: "openai/m", api_base: first, api_key: "k" } });
  const saved = async () => (await page.request.get("/api/settings")).json();
  await page.goto("/settings");
  const form = page.getByRole("form", { name: "Model", exact: true });
  const moveTo = async (address: string) => {
    await form.getByLabel("Address").fill(address);
    await form.getByRole("button", { name: "Save" }).click();
  };
  await moveTo(`${first}/`);
  await expect.poll(saved).toMatchObject({ api_base: `${first}/`, has_key: true });

  await moveTo(second);
  await audit(page, ".dialog", ".dialog");
  await court.button("Cancel").click();
  expect(await saved()).toMatchObject({ api_base: `${first}/`, has_key: true });
  await moveTo(second);
  await page.getByLabel("New key").fill("another");
  await court.button("Remove it and save").click();
  await expect.poll(saved).toMatchObject({ api_base: second, has_key: true });

  await form.getByLabel("Provider").selectOption("rules");
  await form.getByRole("button", { name: "Save" }).click();
  await court.button("Cancel").click();
  await form.getByLabel("Provider").selectOption("compatible");
  await form.getByLabel("Model name").fill("m");
  await moveTo(first);
  await court.button("Remove it and save").click();
  await expect.poll(saved).toMatchObject({ api_base: first, has_key: false });
});

test("the checker asks once before citations are sent, and the answer can be changed", async ({ page, court }) => {
  // The server stays offline and sends nothing. Only the page is told otherwise.
  await page.route("**/health", (route) => route.fulfill({ json: { status: "ok", offline: false } }));
  const localOnly: unknown[] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/api/verify")) localOnly.push(request.postDataJSON().local_only);
  });
  const [send, tick] = [court.button("Send the citations"), page.getByLabel("Send citations that")];
  const check = async (text: string, ticked?: boolean) => {
    await page.goto("/citations");
    if (ticked !== undefined) await tick.setChecked(ticked);
    await page.getByLabel("Text to check").fill(text);
    await court.button("Check").click();
    await expect(page.locator(".citation")).toBeVisible();
  };
  await check("依据《公司法》第五条。");
  await expect(send).toBeHidden();
  await check("See 17 U.S.C. § 107.");
  await audit(page, ".notice.warn");
  expect(localOnly).toEqual([true, true]);
  await send.click();
  await expect.poll(() => localOnly.length).toBe(3);
  await check("See 17 U.S.C. § 106.");
  await check("See 17 U.S.C. § 105.", false);
  await expect(send).toBeHidden();
  expect(localOnly).toEqual([true, true, false, false, true]);

  await page.goto("/settings");
  await tick.check();
  await page.locator("form", { has: tick }).getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await page.goto("/citations");
  await expect(tick).toBeChecked();
});

test("an open page goes to sign-in when the first account is made, and keeps what was typed", async ({
  page,
  court,
  server,
}) => {
  const id = await bring(page, { "起诉状.txt": COMPLAINT, "答辩状.txt": ANSWER });
  const { form } = await (await page.request.get(`/api/own-cases/${id}/suggestions`)).json();
  await page.request.put(`/api/own-cases/${id}/form`, { data: form });
  await court.enter(await court.scene(MAP));
  await court.type("May it please the court.");
  server.addUser({ name: "coach", password: PASSWORD });
  await page.getByLabel("Password").fill(PASSWORD);
  await expect(page.getByRole("alert")).toBeHidden();
  await page.getByLabel("Name").fill("coach");
  await court.button("Sign in").click();
  await expect(court.box).toHaveValue("May it please the court.");

  await page.goto(`/own-case/${id}/ready`);
  await expect(page.locator(".card", { hasText: "Let everyone" })).toContainText(
    "private papers and notes are left out",
  );
});
