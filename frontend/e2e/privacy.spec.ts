import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";
import type { Schema } from "../src/api/types";
import { audit } from "./axe";
import { test } from "./court";
import { ANSWER, bring, COMPLAINT, MEMO, SECRET } from "./papers";

const marks = async (page: Page, id: string) => {
  const { files }: Schema<"OwnCase"> = await (await page.request.get(`/api/own-cases/${id}`)).json();
  return files.map((file) => file.visibility);
};

const PLEADED = { "起诉状.txt": COMPLAINT, "答辩状.txt": ANSWER };

/** A paper is known by its content, so each case's differ: otherwise they are copies of one another. */
async function drafted(page: Page) {
  const own = (text: string) => `${text}\n${randomUUID()}`;
  const id = await bring(
    page,
    { "起诉状.txt": own(COMPLAINT), "答辩状.txt": own(ANSWER) },
    { "答辩思路.txt": own(MEMO) },
  );
  const { form } = await (await page.request.get(`/api/own-cases/${id}/suggestions`)).json();
  expect((await page.request.put(`/api/own-cases/${id}/form`, { data: form })).ok()).toBe(true);
  return id;
}

async function downloaded(page: Page) {
  const saved = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "Download" }).click();
  const file = readFileSync(await (await saved).path());
  await expect(page.getByRole("dialog")).toBeHidden();
  return file;
}

test("one click makes only filed papers public, and a packet is listed first", async ({ page, court }) => {
  const id = await bring(page, {}, { ...PLEADED, "答辩思路.txt": MEMO });
  await page.goto(`/own-case/${id}/papers`);
  await expect(page.locator(".notice")).toContainText("起诉状.txt and 答辩状.txt have");
  await court.button("Mark these 2 public").click();
  await expect.poll(() => marks(page, id)).toEqual(["public", "public", "mine"]);

  await court.button("Make all public…").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["答辩思路.txt"]);
  await audit(page, ".dialog", ".dialog");
  expect(await marks(page, id)).toContain("mine");
  await court.button("Make 1 paper public").click();
  await expect.poll(() => marks(page, id)).toEqual(["public", "public", "public"]);
});

test("a consultation's facts are shown, and stay private until they are made public", async ({ page, court }) => {
  await page.goto("/consultations");
  await page.getByLabel("Your question").fill("I sold Acme forty doors. I shredded the second invoice.");
  await page.getByLabel("Your question").press("Control+Enter");
  await expect(page.locator(".answer")).toBeVisible();
  await court.button("Make a draft case").click();
  const facts = page.getByRole("region", { name: "The facts from your consultation" });
  await expect(facts).toContainText("I shredded the second invoice");
  await audit(page, ".private-words");
  const id = new URL(page.url()).pathname.split("/")[2] ?? "";
  expect(await marks(page, id)).not.toContain("public");
  await court.button("Make these words public").click();
  await expect(facts).toBeHidden();
  expect((await marks(page, id)).filter((mark) => mark === "public")).toHaveLength(1);
});

test("what comes from a private paper is shown whole, unticked, and unticked again on a change of side", async ({
  page,
}) => {
  const id = await bring(page, PLEADED, {
    "答辩思路.txt": MEMO,
    "证人证言.txt": "证人证言\n证人：刘敏\n我看见郑兰撕掉了第二张收条。",
  });
  await page.goto(`/own-case/${id}/draft`);
  const rows = [SECRET, "撕掉了第二张收条"].map((hasText) =>
    page.locator("li", { has: page.locator(".private-words", { hasText }) }),
  );
  const ticks = rows.map((row) => row.getByRole("checkbox").first());
  for (const row of rows) await expect(row.getByText("Private", { exact: true })).toBeVisible();
  await audit(page, ".private-words");
  for (const tick of ticks) {
    await expect(tick).not.toBeChecked();
    await tick.check();
  }
  await page.getByLabel("You act for").selectOption("defendant");
  for (const tick of ticks) await expect(tick).not.toBeChecked();

  await ticks[0]?.check();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  const { exhibits } = (await (await page.request.get(`/api/own-cases/${id}/case`)).json()).case;
  expect(exhibits.find(({ text }: { text: string }) => text.includes(SECRET)).party).toBe("defendant");
});

test("a plea to reduce a penalty needs a figure", async ({ page }) => {
  const claim =
    "民事起诉状\n原告：甲公司\n被告：乙公司\n案由：买卖合同纠纷\n诉讼请求：\n1.判令被告支付货款50000元；\n2.判令被告支付违约金10000元。";
  const id = await bring(page, { "起诉状.txt": claim, "答辩状.txt": "民事答辩状\n答辩意见：\n违约金过高，请求调减。" });
  await page.goto(`/own-case/${id}/draft`);
  const plea = page.locator(".claims .item", { hasText: "调减" });
  const comesOff = async () =>
    (await (await page.request.get(`/api/own-cases/${id}/case`)).json()).case.claims.at(-1).reduces_by;
  await expect(plea).toContainText("takes nothing off without a figure");
  expect(await comesOff()).toBe(0);
  await plea.locator(".item-title").click();
  await plea.getByRole("spinbutton", { name: "Amount taken off" }).fill("3000");
  await expect.poll(comesOff).toBe(3000);
});

test("deleting a paper keeps the corrections to the draft that do not quote it", async ({ page, court }) => {
  const id = await bring(page, PLEADED, { "答辩思路.txt": MEMO });
  await page.goto(`/own-case/${id}/draft`);
  await page.locator(".parties .item-title").first().click();
  await page.getByLabel("Name", { exact: true }).fill("郑小兰");
  await page.locator(".exhibits .item", { hasText: SECRET }).getByRole("checkbox").check();
  await page.getByRole("link", { name: "1. Papers" }).click();
  await court.button("Delete 答辩思路.txt").click();
  await expect(page.getByRole("region", { name: "What leaves the case" })).toContainText("谈话记录");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("link", { name: "2. Draft" }).click();
  await expect(page.locator(".parties .item-title").first()).toHaveText("郑小兰");
  await expect(page.getByText(SECRET)).toHaveCount(0);
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain(SECRET);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("withdrawing or erasing shows what leaves and what stays, before it happens", async ({ page, court }) => {
    const id = await drafted(page);
    const copy = await court.post<Schema<"OwnCase">>("own-cases", { copy_of: id });
    await court.scene({ case: id, side: "plaintiff" });
    const dialog = page.getByRole("dialog");
    const stays = dialog.getByRole("region", { name: "Copies that stay" }).getByRole("link");
    const leaves = dialog.getByRole("region", { name: "What leaves the case" });
    await page.goto(`/own-case/${id}/papers`);

    await page.locator(".paper", { hasText: "答辩状.txt" }).getByRole("button", { name: "My side" }).click();
    await expect(leaves).toContainText("合伙出资");
    await expect(dialog).toContainText("These hearings keep their copy");
    await expect(stays).toHaveAttribute("href", `/own-case/${copy.id}/papers`);
    await audit(page, ".dialog", ".dialog");
    expect(await marks(page, id)).toEqual(["public", "public", "mine"]);
    await court.button("Change the mark").click();
    await expect(dialog).toBeHidden();
    expect(await marks(page, id)).toEqual(["public", "mine", "mine"]);

    await court.button("Delete 起诉状.txt").click();
    await expect(leaves).toContainText("Exhibit: 借条");
    await expect(stays).toHaveCount(1);
    await expect(dialog).not.toContainText("will be erased");
    await page.getByLabel("Erase the hearings too").check();
    await dialog.getByRole("button", { name: "Delete" }).click();
    await expect(page.locator(".paper")).toHaveCount(2);
    await expect(page.getByRole("link", { name: "3. Hearing" })).toBeVisible();

    await court.button("Delete").click();
    await expect(stays).toHaveCount(1);
    await expect(dialog).not.toContainText("will be erased");
    await dialog.getByRole("button", { name: "Delete" }).click();
    await expect(page.getByRole("link", { name: "Bring a case" })).toBeVisible();
  });
});

test("an export holds private papers only when the box is ticked", async ({ page, court }) => {
  const id = await drafted(page);
  const box = page.getByLabel("Include my private papers");
  const holdsThem = async (open: () => Promise<void>, read: (file: Buffer) => Buffer) => {
    const held = [];
    for (const ticked of [true, false]) {
      await open();
      await expect(box).not.toBeChecked();
      await box.setChecked(ticked);
      held.push(read(await downloaded(page)).includes(SECRET));
    }
    return held;
  };
  await page.goto(`/own-case/${id}/edit`);
  expect(
    await holdsThem(
      () => court.button("Export YAML").click(),
      (file) => file,
    ),
  ).toEqual([true, false]);

  const hearingFile = async () => {
    await court.button("Export").click();
    await court.button("The hearing file").click();
  };
  await court.enter(await court.scene({ case: id, side: "plaintiff" }));
  expect(await holdsThem(hearingFile, (file) => gunzipSync(file))).toEqual([true, false]);
  await court.enter(await court.scene({ case: "trail-map", side: "plaintiff" }));
  await hearingFile();
  await expect(box).toBeHidden();
});
