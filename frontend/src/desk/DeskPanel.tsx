import { useWords } from "../preferences/words";
import "./desk.css";
import * as Tabs from "@radix-ui/react-tabs";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ComponentType } from "react";
import type { Branch, Desk } from "../api/types";
import { may } from "../courtroom/may";
import { tag } from "../preferences/language";
import { Loaded } from "../ui/states";
import { Assistant } from "./Assistant";
import { Brief, CaseFile } from "./CaseFile";
import { Exhibits } from "./Exhibits";
import { Issues } from "./Issues";
import type { TabProps } from "./tab";
import { Witnesses } from "./Witnesses";

const TABS = {
  issues: Issues,
  exhibits: Exhibits,
  witnesses: Witnesses,
  file: CaseFile,
  brief: Brief,
  assistant: Assistant,
} satisfies Record<string, ComponentType<TabProps>>;

const NAMES = Object.keys(TABS) as (keyof typeof TABS)[];

const OF_A_SEAT: Partial<Record<Branch["role"], typeof NAMES>> = {
  witness: ["witnesses", "brief", "exhibits", "file"],
  judge: ["file", "exhibits", "witnesses", "brief"],
};

/** Drills that cannot be done without the witness's statement in view. */
const WITH_A_WITNESS = ["direct", "cross", "questioning"];

export function DeskPanel({ branch, desk, at }: { branch: Branch; desk: UseQueryResult<Desk>; at: number }) {
  const t = useWords("desk");
  const names = (OF_A_SEAT[branch.role] ?? NAMES).filter((name) => name !== "assistant" || may(branch, "assistant"));
  return (
    <Tabs.Root
      asChild
      defaultValue={
        branch.role !== "counsel"
          ? names[0]
          : branch.witness || WITH_A_WITNESS.includes(branch.drill?.id ?? "")
            ? "witnesses"
            : "issues"
      }
    >
      <section className="desk" aria-label={t.desk}>
        <Tabs.List className="tabs" aria-label={t.desk}>
          {names.map((name) => (
            <Tabs.Trigger key={name} value={name}>
              {(branch.role !== "counsel" && t.seatTabs[`${branch.role}-${name}`]) || t.tabs[name]}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {names.map((name) => {
          const Tab = TABS[name];
          return (
            <Tabs.Content key={name} value={name} className="desk-page">
              <Loaded query={desk}>
                {(data) => <Tab branch={branch} desk={data} at={at} lang={tag(branch.language)} />}
              </Loaded>
            </Tabs.Content>
          );
        })}
      </section>
    </Tabs.Root>
  );
}
