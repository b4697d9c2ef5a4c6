import { useMutation, useQuery } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { Link } from "react-router";
import { api, body } from "../api/client";
import { useFormats, useLanguage } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { Columns, Section, Table } from "../ui/Page";
import { Empty, Failure, Loaded, Notice } from "../ui/states";
import { FetchEssentials, Importing } from "./Filling";
import { JobProgress, refreshLibrary, useCollections, useFetching, useHoldings } from "./fetching";

type Offer = NonNullable<ReturnType<typeof useCollections>["data"]>["collections"][number];

function Collection({ offer, offline }: { offer: Offer; offline: boolean }) {
  const t = useWords("library");
  const { moment } = useFormats();
  const fetching = useFetching();
  const job = offer.job ?? fetching.data?.[0]?.id;
  return (
    <li className="stack tight">
      <div className="row top spread">
        <div>
          <p>
            <Reason reason={offer.title} />
          </p>
          <p className="muted fine">
            <a href={offer.source} target="_blank" rel="noreferrer">
              <Reason reason={offer.licence} />
            </a>
            {offer.fetched && ` · ${t.fetched({ when: moment(offer.fetched) })}`}
          </p>
        </div>
        <Button
          look="small"
          icon={Download}
          disabled={offline || fetching.isPending || offer.job !== null}
          onClick={() => fetching.mutate([offer.name])}
        >
          {offer.fetched ? t.update : t.download}
        </Button>
      </div>
      {job && <JobProgress id={job} />}
      <Failure error={fetching.error} />
    </li>
  );
}

function Vectors() {
  const t = useWords("library");
  const { number } = useFormats();
  const { data: state } = useQuery({
    queryKey: ["library", "vectors"],
    queryFn: () => body(api.GET("/api/library/vectors")),
    refetchInterval: (query) => !!query.state.data?.building && 1500,
  });
  const changed = !!state?.stored_model && !state.stored_model.split(", ").every((name) => state.model.includes(name));
  const build = useMutation({
    mutationFn: () => body(api.POST("/api/library/vectors", { body: { action: changed ? "rebuild" : "build" } })),
    onSuccess: refreshLibrary,
  });
  if (!state?.passages) return null;
  const start = (changed || state.embedded < state.passages) && state.asked_for && (
    <Button disabled={state.building || build.isPending} onClick={() => build.mutate()}>
      {changed ? t.rebuild : t.build}
    </Button>
  );
  return (
    <Section title={t.vectors} lead={t.vectorsLead} actions={start}>
      <Field label={t.embedded({ done: number(state.embedded), all: number(state.passages) })}>
        <progress value={state.embedded} max={state.passages} />
      </Field>
      {!state.asked_for && <Notice actions={<Link to="/settings">{t.toSettings}</Link>}>{t.noModels}</Notice>}
      {state.asked_for && state.error && (
        <Notice tone="bad">
          <Reason reason={state.error} />
        </Notice>
      )}
      <Failure error={build.error} />
    </Section>
  );
}

export function Holdings() {
  const t = useWords("library");
  const { number, day } = useFormats();
  const held = useHoldings();
  const offers = useCollections();
  const [language] = useLanguage();
  const home = language === "zh" ? "prc" : "us";
  const nearestFirst = (one: string, other: string) => Number(other === home) - Number(one === home);
  return (
    <>
      <Section title={t.held}>
        <Loaded query={held}>
          {({ holdings }) =>
            holdings.length === 0 ? (
              <div className="stack filling">
                <Empty title={t.empty}>{t.emptyLead}</Empty>
                <FetchEssentials />
              </div>
            ) : (
              <Table label={t.held}>
                <Columns names={Object.values(t.heldColumns)} />
                <tbody className="unbroken">
                  {holdings.map(({ jurisdiction, name, documents, provisions, as_of, note }) => (
                    <tr key={jurisdiction + name}>
                      <th scope="row">
                        <Reason reason={name} />{" "}
                        <span className="muted fine">
                          <Reason reason={note ?? ""} />
                        </span>
                      </th>
                      <td>{t.jurisdictions[jurisdiction] ?? jurisdiction}</td>
                      <td>{number(documents)}</td>
                      <td>{number(provisions)}</td>
                      <td>{as_of ? day(as_of) : t.unknown}</td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            )
          }
        </Loaded>
      </Section>
      <Vectors />
      <Section title={t.ownFiles} lead={t.ownFilesLead}>
        <Importing />
      </Section>
      <Section title={t.downloads}>
        <Loaded query={offers}>
          {({ collections, offline }) => (
            <>
              {offline && <Notice tone="warn">{t.offline}</Notice>}
              <div className="grid collections">
                {[...new Set(collections.map((offer) => offer.jurisdiction))].sort(nearestFirst).map((place) => (
                  <div key={place} className="card stack">
                    <h3 className="eyebrow">{t.jurisdictions[place] ?? place}</h3>
                    <ul className="ruled">
                      {collections
                        .filter((offer) => offer.jurisdiction === place)
                        .map((offer) => (
                          <Collection key={offer.name} offer={offer} offline={offline} />
                        ))}
                    </ul>
                  </div>
                ))}
              </div>
            </>
          )}
        </Loaded>
      </Section>
    </>
  );
}
