import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** Runs every rule of axe in the light theme, and those about colour again in the dark one. */
export async function audit(page: Page, ready: string, within = "html") {
  await expect(page.locator(ready).first()).toBeVisible();
  for (const theme of ["dark", "light"]) {
    await page.locator("html").evaluate((root, name) => root.setAttribute("data-theme", name), theme);
    const axe = new AxeBuilder({ page }).setLegacyMode().include(within);
    const { violations } = await (theme === "dark"
      ? axe.withTags(["cat.color"]).disableRules("color-contrast-enhanced")
      : axe
    ).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)}`),
    );
    expect.soft(found, `${ready} in the ${theme} theme`).toEqual([]);
  }
  const overflow = await page.locator("html").evaluate((root) => root.scrollWidth - root.clientWidth);
  expect.soft(overflow, `${ready} scrolls sideways`).toBe(0);
}
