import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";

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
