import { type BrowserContextOptions, expect, type Page } from "@playwright/test";
import { attend, test as base, Court } from "./court";
import { serve } from "./server";

export const PASSWORD = "correct horse battery";
export const PHONE = { viewport: { width: 390, height: 800 } };

type Fixtures = {
  /** One of its own, whose administrator is `coach`. */
  server: Awaited<ReturnType<typeof serve>>;
  /** Opens someone else's browser. */
  another: (options?: BrowserContextOptions) => Promise<Court>;
};

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
  async server({}, use) {
    const server = await serve({ name: "coach", password: PASSWORD });
    await use(server);
    await server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  async another({ browser }, use) {
    const opened: { page: Page; faults: string[] }[] = [];
    await use(async (options) => {
      const page = await (await browser.newContext(options)).newPage();
      opened.push({ page, faults: await attend(page) });
      return new Court(page);
    });
    for (const { page } of opened) await page.context().close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** Fills in and sends the form for signing in or up. */
export async function signIn(page: Page, name: string, password = PASSWORD) {
  await page.locator(".sign-in [name=name]").fill(name);
  await page.locator(".sign-in [name=password]").fill(password);
  await page.locator(".sign-in [type=submit]").click();
}

/** Takes the action of the open dialog, once it has said these words. */
export async function confirm(page: Page, said: string | RegExp = "") {
  await expect(page.getByRole("dialog")).toContainText(said);
  await page.getByRole("dialog").locator("[type=submit]").click();
  await expect(page.getByRole("dialog")).toBeHidden();
}
