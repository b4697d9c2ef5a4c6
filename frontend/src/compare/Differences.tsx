import { type ReactNode, useState } from "react";
import type { BranchSummary, Schema } from "../api/types";
import { BranchName, Outcome } from "../branches/labels";
import { ExhibitStatus } from "../desk/Exhibits";
import { mainTagOf, tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge, Informed } from "../ui/Badge";
import { Check } from "../ui/fields";
import { Section, Table } from "../ui/Page";
import type { Comparison } from "./comparison";

type Row<Value> = { id: string; title: string; values: (Value | null)[]; differs: boolean };

type Props = { comparison: Comparison; branches: BranchSummary[] };

export function Differences({ comparison, branches }: Props) {
  const t = useWords("compare");
  const common = useWords("common");
  const [all, setAll] = useState(false);

  function group<Value>(
    title: string,
    rows: Row<Value>[],
    cell: (value: Value) => ReactNode,
    reweighed: string[] = [],
  ) {
    const shown = rows.filter((row) => all || row.differs);
    if (shown.length === 0) return null;
    return (
      <tbody>
        <tr className="group">
          <th className="eyebrow" scope="rowgroup" colSpan={branches.length + 1}>
            {title}
          </th>
        </tr>
        {shown.map((row) => (
          <tr key={row.id} data-differs={all && row.differs}>
            <th scope="row" className="sentence" lang={mainTagOf(row.title)}>
              {row.title}
              {reweighed.includes(row.id) && (
                <p className="muted fine" lang={tagOf(t.reweighed)}>
                  {t.reweighed}
                </p>
              )}
            </th>
            {row.values.map((value, at) => (
              <td key={at}>
                {value === null ? (
                  <span className="muted" title={t.absent}>
                    –
                  </span>
                ) : (
                  cell(value)
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    );
  }

  const toggle = (
    <Check checked={all} onChange={(event) => setAll(event.target.checked)}>
      {t.showAll}
    </Check>
  );
  return (
    <Section title={t.differences} actions={toggle}>
      <Table label={t.differences}>
        <thead>
          <tr>
            <td />
            {branches.map((branch) => (
              <th key={branch.id} scope="col">
                <BranchName branch={branch} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row">{t.outcome}</th>
            {branches.map((branch) => (
              <td key={branch.id}>
                <Outcome branch={branch} /> {branch.informed && <Informed />}
              </td>
            ))}
          </tr>
        </tbody>
        {group(
          t.groups.findings,
          comparison.findings,
          (proved) => (
            <Badge tone={proved ? "info" : "plain"}>{proved ? common.proved : common.notProved}</Badge>
          ),
          comparison.reweighed,
        )}
        {group(t.groups.remedy, comparison.remedy, (remedy) => (
          <span>{remedy}</span>
        ))}
        {group(t.groups.points, comparison.points, (made) =>
          made ? <Badge tone="info">{t.made}</Badge> : <span className="muted">{t.notMade}</span>,
        )}
        {group(t.groups.scores, comparison.scores, (score) => `${score} / 10`)}
        {group(t.groups.evidence, comparison.evidence, (status) =>
          t.testimony[status] ? (
            <Badge tone="bad">{t.testimony[status]}</Badge>
          ) : (
            <ExhibitStatus status={status as Schema<"ExhibitLine">["status"]} />
          ),
        )}
      </Table>
    </Section>
  );
}
