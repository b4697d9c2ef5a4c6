import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Link } from "react-router";
import { api, body } from "../api/client";
import type { Schema } from "../api/types";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import "./audit.css";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Columns, Page, Table } from "../ui/Page";
import { Empty, Failure, Waiting } from "../ui/states";
import { Outcome } from "./Outcome";

type Line = Schema<"AuditLine">;
type ChoiceProps = { label: string; options: Record<string, string>; onChange: (value: string) => void };

const PAGE = 100;

function Choice({ label, options, onChange }: ChoiceProps) {
  return (
    <Field label={label}>
      <select onChange={({ target }) => onChange(target.value)}>
        {Object.entries({ "": useWords("audit").any, ...options }).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}

function Row({ line }: { line: Line }) {
  const t = useWords("audit");
  const { moment, number } = useFormats();
  const place = (t.places as Record<string, string>)[line.place] ?? line.place;
  return (
    <tr>
      <td className="unbroken">{moment(line.at)}</td>
      <td className="unbroken">
        {line.place === "consultation" ? <Link to={`/consultations/${line.matter}`}>{place}</Link> : place}{" "}
        <span className="muted fine">{line.matter?.slice(0, 6)}</span>
      </td>
      <td className="unbroken">
        {t.callers[line.caller ?? "user"] ?? line.caller}{" "}
        <span className="muted fine">{t.exposures[line.exposure] ?? line.exposure}</span>
      </td>
      <td className="tool">
        <code>{line.tool}</code>
      </td>
      <td className="outcome">
        <Outcome outcome={line.outcome} />
      </td>
      <td className="unbroken">{t.milliseconds({ count: number(Math.round(line.milliseconds)) })}</td>
    </tr>
  );
}

export function AuditPage() {
  const t = useWords("audit");
  const [filter, setFilter] = useState<{ place?: string; tool?: string; outcome?: Line["outcome"] }>({});
  const narrow = (name: keyof typeof filter) => (value: string) => setFilter({ ...filter, [name]: value || undefined });
  const trail = useInfiniteQuery({
    queryKey: ["audit", filter],
    queryFn: ({ pageParam: offset }) =>
      body(api.GET("/api/audit", { params: { query: { ...filter, offset, limit: PAGE } } })),
    initialPageParam: 0,
    getNextPageParam: (last, pages) => (last.length === PAGE ? pages.length * PAGE : undefined),
    placeholderData: keepPreviousData,
  });
  const lines = trail.data?.pages.flat();
  return (
    <Page title={t.title} lead={t.lead}>
      <div className="row">
        <Choice label={t.place} options={t.places} onChange={narrow("place")} />
        <Choice label={t.outcome} options={t.outcomes} onChange={narrow("outcome")} />
        <Field label={t.tool}>
          <input
            type="search"
            maxLength={80}
            onChange={({ target }) => narrow("tool")(target.value.replace(/\W/g, ""))}
          />
        </Field>
      </div>
      <Failure error={trail.error} retry={trail.refetch} />
      {trail.isPending && <Waiting />}
      {lines?.length === 0 && <Empty title={t.none} />}
      {!!lines?.length && (
        <div className="stack audit">
          <Table label={t.title}>
            <Columns names={Object.values(t.columns)} />
            <tbody>
              {lines.map((line, at) => (
                <Row key={at} line={line} />
              ))}
            </tbody>
          </Table>
          {trail.hasNextPage && <Button onClick={() => trail.fetchNextPage()}>{t.more}</Button>}
        </div>
      )}
    </Page>
  );
}
