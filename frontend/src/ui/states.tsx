import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { ApiError } from "../api/client";
import { useReconnected } from "../api/useReconnected";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";

const ICONS = { info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

type NoticeProps = { tone?: keyof typeof ICONS; children: ReactNode; actions?: ReactNode };

export function Notice({ tone = "info", children, actions }: NoticeProps) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <div className="notice-text">{children}</div>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

export function Failure({ error, retry }: { error: Error | null; retry?: () => void }) {
  const t = useWords("common");
  const reconnected = useReconnected(error);
  if (!error) return null;
  const { status, code } = error instanceof ApiError ? error : { status: 500, code: undefined };
  const again = retry && (
    <button type="button" className="button small" onClick={() => retry()}>
      {t.retry}
    </button>
  );
  if (reconnected) return <Notice actions={again}>{t.reconnected}</Notice>;
  return (
    <Notice tone="bad" actions={again}>
      {status === 0 ? (
        t.unreachable
      ) : code === "stale_cursor" ? (
        t.stale
      ) : error.message ? (
        <Reason reason={error.message} />
      ) : (
        t.failed({ status })
      )}
    </Notice>
  );
}

export function Waiting({ children }: { children?: ReactNode }) {
  const t = useWords("common");
  return (
    <p className="waiting" role="status">
      <LoaderCircle className="spin" />
      {children ?? t.loading}
    </p>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children}
    </div>
  );
}

/** Draws a query's data, or its waiting or failed state. */
export function Loaded<T>({ query, children }: { query: UseQueryResult<T>; children: (data: T) => ReactNode }) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Waiting />;
}
