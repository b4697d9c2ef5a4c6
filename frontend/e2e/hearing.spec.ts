import { expect } from "@playwright/test";
import { atTask, lastOfMine, MAP, test } from "./court";

const HEARINGS: Record<string, Record<string, string[]>> = {
  "trail-map": {
    appearance: ["Good morning, Your Honor. I appear for Nora Quill, and we are ready."],
    opening: ["Nora Quill owns a valid copyright in her map. Switchback copied it onto its cans without a license."],
    call: ["We offer Exhibit 1, the certificate of registration.", "We call Nora Quill."],
    direct: ["Do you recognize Exhibit 2, and what is it?", "We offer Exhibit 2 into evidence."],
    closing: ["The certificate of registration, Exhibit 1, is prima facie evidence that her copyright is valid."],
  },
  "cold-store-loan": {
    recusal: ["听清了，不申请回避。"],
    opening: ["请求判令被告返还借款本金36万元及利息。双方达成了借款合意，原告已按被告指示交付借款。"],
    present: ["出示证据一借条和证据二银行转账回单。", "出示证据三微信聊天截图，证明被告指示原告向马会东付款。"],
    closing: ["被告亲笔签名的借条写明了金额、用途和还款日期，足以证明双方就借款达成了合意。"],
  },
};

for (const [name, lines] of Object.entries(HEARINGS)) {
  test(`${name} is argued to a ruling, through a reload, a rollback and a fork`, async ({ page, court }) => {
    await page.goto("/");
    await page.locator(`[data-case="${name}"]`).click();
    await court.button("Begin the hearing").click();
    const before = await court.argue(lines, atTask("opening"));

    const speech = lines.opening?.[0] ?? "";
    await court.type(speech);
    await page.reload();
    await expect(court.turns).toHaveCount(before.turns.length);
    await expect(court.box).toHaveValue(speech);
    const opened = await court.say(speech);
    await expect(court.box).toHaveValue("");

    await court.onTurn(before.turns.length - 1, "Roll back to here");
    await expect(page.locator("[data-set-aside]")).toHaveCount(opened.turns.length - before.turns.length);
    expect((await court.after(() => court.button("Roll back").click())).turns).toEqual(before.turns);
    expect((await court.after(() => court.button("Undo rollback").click())).turns).toEqual(opened.turns);

    await court.onTurn(before.turns.length, "Fork from here");
    await page.getByLabel("Name", { exact: true }).fill("Second try");
    await court.button("Fork").click();
    await expect(page.locator(".tree [aria-current=page]")).toContainText("Second try");
    await expect(page.locator(".alternatives")).toContainText("Main line");

    const ended = await court.argue(lines, () => false);
    expect(ended.ruling).not.toBeNull();
    expect((await court.settled(opened.id)).turns).toEqual(opened.turns);
    await expect(court.turns).toHaveCount(ended.turns.length);
    await expect(page.locator(".result > ul:last-of-type > li")).toHaveCount(ended.ruling?.findings.length ?? 0);

    const reference = page.locator(".decision .turn-link").first();
    const cited = court.turn(Number((await reference.innerText()).slice(1)) - 1);
    await reference.click();
    await expect(cited).toBeFocused();
    await expect(cited).toBeInViewport();
  });
}

test("an objection is one click, and a sustained one strikes out the question", async ({ page, court }) => {
  let branch = await court.enter(await court.scene({ ...MAP, side: "defendant", drill: "objections" }));
  const sustained = page.locator('[data-fate="sustained"], [data-fate="withdrawn"]');
  const already = await sustained.count();
  while ((await sustained.count()) === already) {
    const { moves } = await court.post<{ moves: { ground?: string }[] }>(`branches/${branch.id}/draft`, {
      cursor: branch.cursor,
    });
    const ground = branch.prompt?.silent && moves[0]?.ground;
    const button = page.locator(`[data-ground="${ground}"]`);
    if (ground) await expect(page.locator('[data-ground="hearsay"]')).toBeVisible();
    if (ground && !(await button.count())) await page.locator(".grounds [aria-expanded]").click();
    if (ground) branch = await court.after(() => button.click());
    else if (branch.prompt?.silent) branch = await court.after(() => court.box.press("Enter"));
    else branch = await court.rest();
  }
  const objection = lastOfMine(branch);
  await expect(court.turn(objection.index).locator('[data-move="object"]')).toBeVisible();
  await expect(court.turn(objection.index - 1).locator(".speech")).toHaveCSS("text-decoration-line", "line-through");
});

test("a witness is impeached with a line of his statement", async ({ page, court }) => {
  await court.enter(await court.scene({ ...MAP, drill: "cross" }, (branch) => branch.prompt?.witness === "brandt"));
  const line = await page.locator(".folder[open] .statement li").nth(3).innerText();
  await court.type(`Line 4 of your signed statement says: "${line}" You signed that, didn't you?`);
  await expect(court.chip("impeach")).toBeVisible();
  const branch = await court.after(() => court.box.press("Enter"));
  expect(lastOfMine(branch).citations).toMatchObject([{ kind: "quotation", verdict: "OK" }]);
  const answer = branch.turns.findLast((turn) => turn.seat === "witness");
  expect(answer?.moves[0]?.manner).toBe("impeached");
  await expect(court.turn(answer?.index ?? 0).locator('.badge.bad[data-move="answer"]')).toBeVisible();
});

test("质证 challenges an exhibit's authenticity, and the desk shows it", async ({ page, court }) => {
  await court.enter(await court.scene({ case: "cold-store-loan", side: "defendant" }, atTask("challenge")));
  await court.button("中文").click();
  await court.type("对证据一的真实性有异议，月息一分四个字是事后添加的。");
  await expect(court.chip("challenge")).toContainText("真实性");
  const branch = await court.after(() => court.button("发言").click());
  expect(lastOfMine(branch).moves).toContainEqual(
    expect.objectContaining({ kind: "challenge", ground: "authenticity" }),
  );
  await page.getByRole("tab", { name: "证据" }).click();
  await expect(page.locator(".folder", { hasText: "证据一" }).first().locator(".facts")).toContainText("真实性");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(court.box).toHaveAttribute("lang", "zh-CN");
});

test("ending a drill early says that the assistant argues the rest, and it does", async ({ page, court }) => {
  await court.enter(await court.scene({ case: "trail-map", side: "plaintiff", drill: "cross" }));
  await court.button("End early").click();
  await expect(page.getByRole("dialog")).toContainText("your assistant arguing your side");
  await expect(page.getByRole("dialog")).not.toContainText("waived");
  const { turns } = await court.after(() => court.button("End and rule").click());
  const closing = turns.find(({ task, seat }) => task === "closing" && seat === "assistant");
  expect(closing?.moves.map(({ kind }) => kind)).toContain("argue");
});
