import { expect } from "@playwright/test";
import { audit } from "./axe";
import { test } from "./court";
import { bring, COMPLAINT } from "./papers";

// The parties are its own, since it checks that no trace of them is left on a server that other tests share.
const PLEADINGS = `${COMPLAINT.replaceAll("郑兰", "周梅").replaceAll("冯涛", "吴江")}
民事答辩状

答辩人：吴江。
该80,000元是原告的合伙出资，不是借款，双方没有借款合意。请求驳回原告的诉讼请求。
`;

const file = (name: string, content: string | number[]) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content as string),
});

test("a packet drafted while it is all private can be made public from the draft", async ({ page, court }) => {
  await page.goto("/own-case");
  await page.locator("input[multiple]").setInputFiles([file("facts.txt", "Ann Lee fell in the shop on May 3, 2024.")]);
  await page.getByRole("link", { name: "Draft the case" }).click();
  await expect(page.getByText("No paper is public yet")).toBeVisible();
  await court.button("Make all public…").click();
  await court.button("Make 1 paper public").click();
  await expect(page.getByText("No paper is public yet")).toBeHidden();
  await page.getByLabel("Procedure").selectOption({ label: "U.S. criminal jury trial" });
  await expect(page.getByLabel("Procedure")).toHaveValue("us-criminal-jury");
});

test("papers become a case that is edited, argued to a ruling and erased", async ({ page, court }) => {
  const link = (name: string) => page.getByRole("link", { name, exact: true });
  await page.goto("/");
  await link("Bring a case").click();
  const drop = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "起诉状与答辩状.txt"));
    return transfer;
  }, PLEADINGS);
  await page.locator(".drop").dispatchEvent("drop", { dataTransfer: drop });
  await court.button("Mark it public").click();
  await court.button("中文").click();
  await page
    .locator("input[multiple]")
    .setInputFiles([file("old.doc", [0xd0, 0xcf, 0x11, 0xe0, 0, 0]), file("对方底牌.txt", "吴江想拖延。")]);
  await expect(page.getByRole("alert")).toContainText("这是旧版 Office 文件");
  await court.button("English").click();
  const theirs = page.locator(".paper", { hasText: "对方底牌" }).getByRole("button", { name: "Other side" });
  await theirs.click();
  await expect(theirs).toHaveAttribute("aria-pressed", "true");

  await link("Draft the case").click();
  await expect(page.locator(".parties .item-title")).toHaveText(["周梅", "吴江"]);
  await page.locator(".exhibits .item", { hasText: "证据一" }).getByTitle("Read the passage").click();
  await expect(page.locator('.reader [aria-current="true"]')).toContainText("借条");
  await page.locator(".claims .item-title").click();
  await expect(page.getByLabel("Element 1", { exact: true })).toHaveValue("周梅与吴江之间存在借款合意");
  await audit(page, ".element");

  await link("Editor").click();
  await expect(page.getByText("prepared answers are hidden")).toBeVisible();
  await page.getByRole("tab", { name: "Claims" }).click();
  await page.getByText("返还借款本金").first().click();
  const amount = page.getByLabel("Amount", { exact: true });
  await amount.fill("-1");
  await expect(amount).toHaveAccessibleDescription(/at least 0/);
  await expect(court.button("Save")).toBeDisabled();
  await audit(page, ".problem");
  await amount.fill("79000");
  await link("3. Hearing").click();
  await court.button("Cancel").click();
  await court.button("Save").click();
  await expect(page.getByText("Saved. Hearings")).toBeVisible();
  await link("2. Draft").click();
  await expect(page.locator(".claims .item-title")).toContainText("79,000");

  await link("3. Hearing").click();
  await court.button("Open a hearing").click();
  await page.getByText("More options").click();
  await page.getByLabel("Start at").selectOption("evidence");
  await court.button("Begin the hearing").click();
  const lines = {
    present: ["出示证据一借条和证据二银行转账回单。"],
    closing: ["证据一借条载明今借到周梅人民币捌万元整，足以证明双方存在借款合意。"],
  };
  const argued = await court.argue(lines, () => lines.closing.length === 0);
  expect(argued.turns.flatMap((turn) => (turn.seat === "user" ? turn.moves.map((move) => move.kind) : []))).toEqual(
    expect.arrayContaining(["offer", "argue"]),
  );
  await court.ended(argued);
  await expect(page.locator(".result")).toBeVisible();
  await expect(court.turns.last()).toContainText("周梅");
  await page.getByRole("tab", { name: "File" }).click();
  await expect(page.locator(".desk .document-link")).toHaveText(["起诉状与答辩状.txt"]);
  await page.locator(".desk .document-link").click();
  await expect(page.locator(".reader")).toContainText("民事起诉状");
  await court.button("Close").click();

  await link("Cases").click();
  await link("周梅诉吴江民间借贷纠纷案").click();
  await court.button("Delete").click();
  await expect(page.getByRole("dialog")).toContainText("1 hearing holds a copy");
  await page.getByLabel("Erase the hearings too").check();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(link("Bring a case")).toBeVisible();
  await expect(page.getByText("周梅")).toHaveCount(0);
  expect((await page.request.get(`/api/branches/${argued.id}`)).status()).toBe(404);
});

test("selected words become a witness, who is moved to the other side and cross-examined", async ({ page, court }) => {
  const id = await bring(page, {
    "story.txt": "Rita Ames sues Corner Market for negligence and seeks $12,000.",
    "talk.txt": "Tom Boyd\n\nThe aisle was mopped at noon.\n\nThe sign was fetched after she fell.",
  });
  await page.goto(`/own-case/${id}/draft`);
  const unplaced = page.locator(".unplaced li", { hasText: "talk.txt" });
  await unplaced.getByTitle("Read the passage").click();
  const select = async (first: number, last: number) => {
    await expect(page.locator(".reader")).toContainText("Tom Boyd");
    await page
      .locator(".reader")
      .evaluate(
        ({ children }, [from = 0, to = 0]) =>
          getSelection()?.setBaseAndExtent(children[from] as Node, 0, children[to] as Node, 1),
        [first, last],
      );
  };
  await select(0, 0);
  await page.locator(".make-of").getByRole("button", { name: "Witness" }).click();
  await select(2, 4);
  await court.button("Add to Tom Boyd").click();
  await page.getByLabel("Side of Tom Boyd").selectOption("defendant");
  await unplaced.getByRole("button", { name: "Leave it out" }).click();
  await court.button("Remove Tom Boyd").click();
  await court.button("Undo the removal").click();

  await court.button("Open a hearing").click();
  await page.getByRole("dialog").getByRole("radio", { name: "Tom Boyd" }).check();
  await court.button("Begin the hearing").click();
  await expect(page).toHaveURL(/branches/);
  const { witnesses } = (await (await page.request.get(`/api/own-cases/${id}/case`)).json()).case;
  expect(witnesses).toMatchObject([
    {
      name: "Tom Boyd",
      party: "defendant",
      statement: ["The aisle was mopped at noon.", "The sign was fetched after she fell."],
    },
  ]);
});

test("a correction is kept, and not written over, when another tab has changed the draft", async ({ page, court }) => {
  const id = await bring(page, { "起诉状.txt": COMPLAINT });
  await page.goto(`/own-case/${id}/draft`);
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  const url = `/api/own-cases/${id}/form`;
  await page.request.put(url, { data: { ...(await (await page.request.get(url)).json()), notes: "Theirs" } });
  await page.getByLabel("Private notes").fill("Mine");
  await court.button("Keep mine").waitFor();
  expect((await (await page.request.get(url)).json()).notes).toBe("Theirs");
  await court.button("Keep mine").click();
  await expect.poll(async () => (await (await page.request.get(url)).json()).notes).toBe("Mine");
});
