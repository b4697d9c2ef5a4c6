import type { Branch, Desk } from "../api/types";

export type TabProps = { branch: Branch; desk: Desk; at: number; lang: string };
