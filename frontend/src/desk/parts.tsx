import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { Branch, Desk } from "../api/types";

export type TabProps = { branch: Branch; desk: Desk; at: number; lang: string };

type FolderProps = { title: ReactNode; status?: ReactNode; open?: boolean; children: ReactNode };

export function Folder({ title, status, open, children }: FolderProps) {
  return (
    <details className="folder" open={open}>
      <summary>
        <ChevronRight />
        <span>{title}</span>
        {status}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export function Passage({ text, lang }: { text: string; lang: string }) {
  return (
    <div className="prose" lang={lang}>
      {text.split(/\n+/).map((paragraph, at) => (
        <p key={at}>{paragraph}</p>
      ))}
    </div>
  );
}
