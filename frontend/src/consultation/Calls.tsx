import { useQuery } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { Outcome } from "../audit/Outcome";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Loaded } from "../ui/states";

export type Place = { id: string; exchange: number };

/** What is inside is drawn, and so fetched, only once it is opened. */
export function Fold({ title, children }: { title: ReactNode; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="folder"
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      <summary>
        <ChevronRight />
        {title}
      </summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}

function indented(json: string) {
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    return json;
  }
}

function Detail({ place, index }: { place: Place; index: number }) {
  const t = useWords("consultation");
  const path = { ...place, index };
  const call = useQuery({
    queryKey: ["consultation-call", path],
    queryFn: () => body(api.GET("/api/consultations/{id}/exchanges/{exchange}/calls/{index}", { params: { path } })),
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Loaded query={call}>
      {(data) => (
        <>
          <p className="eyebrow">{t.arguments}</p>
          <pre tabIndex={0}>{indented(data.arguments)}</pre>
          <p className="row">
            <span className="eyebrow">{t.result}</span>
            {data.untrusted && <Badge>{t.untrusted}</Badge>}
          </p>
          <pre tabIndex={0}>{indented(data.result)}</pre>
        </>
      )}
    </Loaded>
  );
}

export function Calls({ place, calls }: { place: Place; calls: Schema<"CallLine">[] }) {
  const { milliseconds } = useWords("audit");
  return (
    <ul className="calls stack tight">
      {calls.map((call) => (
        <li key={call.index}>
          <Fold
            title={
              <>
                <span className="call">
                  <code>{call.tool}</code> <span className="muted">{call.arguments}</span>
                </span>
                <span className="muted figures unbroken">{milliseconds({ count: call.milliseconds })}</span>
                <Outcome outcome={call.outcome} />
              </>
            }
          >
            <Detail place={place} index={call.index} />
          </Fold>
        </li>
      ))}
    </ul>
  );
}
