import { expect } from "@playwright/test";
import { atTask, lastOfMine, MAP, test } from "./court";

test("switching language rewords the courtroom, and the record stays in the court's", async ({ page, court }) => {
  await court.enter(await court.scene({ ...MAP, side: "defendant" }, atTask("object")));
  await expect(page.locator(".stages [aria-current=step]")).toHaveText("Case in chief");
  await court.button("中文").click();
  await expect(page.locator(".stages [aria-current=step]")).toHaveText("起诉方举证");
  await expect(page.locator(".prompt")).toContainText("是否提出异议");
  const objection = lastOfMine(await court.after(() => court.button("传闻").click()));
  await expect(court.turn(objection.index)).toContainText("Objection, Your Honor: hearsay.");
  await expect(court.turn(objection.index)).toContainText("异议：传闻");
});
