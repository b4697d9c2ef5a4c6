import { test as base, expect, type Page } from "@playwright/test";
import type { Branch, Schema } from "../src/api/types";

/** Drives the courtroom as a user would, and sets scenes through the API. */
export class Court {
  constructor(readonly page: Page) {}

  get box() {
    return this.page.locator(".composer textarea");
  }

  get turns() {
    return this.page.locator("[data-turn]");
  }

  turn(index: number) {
    return this.page.locator(`[data-turn="${index}"]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  chip(kind: string) {
    return this.page.locator(`.chip[data-move="${kind}"]`);
  }

  async post<T = Branch>(path: string, data: object): Promise<T> {
    const reply = await this.page.request.post(`/api/${path}`, { data });
    expect(reply.ok(), await reply.text()).toBe(true);
    return reply.json();
  }

  /** The branch once the court has nothing more to do. */
  async settled(id: string): Promise<Branch> {
    for (;;) {
      const branch: Branch = await (await this.page.request.get(`/api/branches/${id}`)).json();
      if (branch.waiting_for !== "court") return branch;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  /** Opens a hearing, and lets the assistant play until the scene is set. */
  async scene(order: Schema<"NewHearing">, isSet: (branch: Branch) => boolean = () => true) {
    let branch = await this.settled((await this.post("hearings", { seed: 1, ...order })).id);
    while (!isSet(branch)) {
      await this.post(`branches/${branch.id}/turns`, { cursor: branch.cursor, delegate: true });
      branch = await this.settled(branch.id);
    }
    return branch;
  }

  /** Has the court rule on what there is so far. */
  async ended({ id }: Branch) {
    await this.post(`branches/${id}/end`, { cursor: (await this.settled(id)).cursor });
    return this.settled(id);
  }

  async enter({ id }: Branch) {
    await this.page.goto(`/branches/${id}`);
    return this.shown();
  }

  /** The branch in the address, once the page has caught up with it. */
  async shown() {
    await expect(this.page.locator(".courtroom")).toBeVisible();
    const branch = await this.settled(new URL(this.page.url()).pathname.split("/")[2] ?? "");
    await expect(this.page.locator(".courtroom")).toHaveAttribute("data-cursor", branch.cursor);
    return branch;
  }

  /** Does something that sends a command, and waits for the court's answer. */
  async after(action: () => Promise<unknown>) {
    const reply = this.page.waitForResponse(/\/(turns|rollback|undo-rollback|end)$/, { timeout: 60_000 });
    await action();
    expect((await reply).status()).toBe(200);
    return this.shown();
  }

  async type(text: string) {
    await this.box.fill(text);
    await expect(this.page.locator("fieldset.chips")).toHaveAttribute("aria-busy", "false");
  }

  async say(text: string) {
    await this.type(text);
    return this.after(() => this.box.press("Enter"));
  }

  rest() {
    return this.after(() => this.page.locator(".composer-actions .row button").first().click());
  }

  /** Says each task's lines in turn, and nothing further when they run out. */
  async argue(lines: Record<string, string[]>, until: (branch: Branch) => boolean) {
    let branch = await this.shown();
    while (branch.prompt && !until(branch)) {
      const line = lines[branch.prompt.task]?.shift();
      branch = await (line ? this.say(line) : this.rest());
    }
    return branch;
  }

  async onTurn(index: number, action: string) {
    await this.turn(index).hover();
    await this.turn(index).getByRole("button", { name: action }).click();
  }

  async addMove(search: string, kind: string) {
    await this.button("Add a move").click();
    await this.page.getByRole("combobox").fill(search);
    await this.page.locator(`[role=option][data-move="${kind}"]`).first().click();
  }
}

/** Gives the faults that the page has met, as they come. */
export async function attend(page: Page) {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
  await page.addInitScript(() => {
    if (localStorage.getItem("moot.paced") === null) localStorage.setItem("moot.paced", "false");
  });
  return faults;
}

export const test = base.extend<{ court: Court }>({
  async court({ page }, use) {
    const faults = await attend(page);
    await use(new Court(page));
    expect(faults).toEqual([]);
  },
});

export const atTask = (task: string) => (branch: Branch) => branch.prompt?.task === task;

export const lastOfMine = (branch: Branch) =>
  branch.turns.findLast((turn) => turn.seat === "user") as Branch["turns"][0];

export const LOAN = { case: "cold-store-loan", side: "plaintiff" };
export const MAP = { case: "trail-map", side: "plaintiff" };
