import { type ReactNode, useEffect } from "react";
import { mainTagOf } from "../preferences/language";

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Moot`;
  }, [title]);
}

type Props = { title: string; lead?: ReactNode; actions?: ReactNode; children?: ReactNode };

export function Page({ title, lead, actions, children }: Props) {
  useTitle(title);
  return (
    <div className="page">
      <div className="page-head">
        <div>
          <h1 lang={mainTagOf(title)}>{title}</h1>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export function Section({ title, lead, actions, children }: Props) {
  return (
    <section className="stack" aria-label={title}>
      <div className="row spread section-head">
        <div>
          <h2>{title}</h2>
          {lead && <p className="muted small">{lead}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}

/** A table that scrolls sideways on a narrow screen, by keyboard too. */
export function Table({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="table-frame" tabIndex={0}>
      <table aria-label={label}>{children}</table>
    </div>
  );
}

export function Columns({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name, at) => (
          <th key={at} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
