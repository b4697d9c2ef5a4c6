import { useWords } from "../preferences/words";
import "./consultation.css";
import { useQuery } from "@tanstack/react-query";
import { Brain } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link, useLocation, useParams } from "react-router";
import { hasStatus } from "../api/client";
import { NoLaw } from "../library/MissingLaw";
import { mainTagOf, useFormats } from "../preferences/language";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { Failure, Waiting } from "../ui/states";
import { Actions } from "./Actions";
import { Desk } from "./Desk";
import { ExchangeEntry } from "./ExchangeEntry";
import { Listing } from "./Listing";
import { Memories } from "./Memories";
import { type Consultation, consultationQuery, pathOf, useDoing } from "./queries";
import { ToCase } from "./ToCase";

function Thread({ consultation }: { consultation: Consultation }) {
  const t = useWords("consultation");
  const { number } = useFormats();
  const doing = useDoing(consultation);
  const [remembering, setRemembering] = useState(false);
  const { id, name, parent, exchanges, tokens, cost } = consultation;
  const count = exchanges.length;
  useEffect(() => {
    if (count > 1) document.querySelector(`[data-exchange="${count - 1}"]`)?.scrollIntoView();
  }, [count]);
  return (
    <>
      <header className="row spread">
        <div className="grows">
          <h1 lang={mainTagOf(name)}>{name}</h1>
          <p className="muted fine row">
            {parent && <Link to={pathOf(parent)}>{t.forked}</Link>}
            {tokens > 0 && <span>{t.spent({ tokens: number(tokens), cost })}</span>}
          </p>
        </div>
        <div className="row">
          <Button look="small" icon={Brain} aria-expanded={remembering} onClick={() => setRemembering(!remembering)}>
            {t.memory}
          </Button>
          <ToCase id={id} />
          <Actions consultation={consultation} />
        </div>
      </header>
      {remembering && <Memories consultation={consultation} />}
      {exchanges.map((exchange) => (
        <ExchangeEntry
          key={exchange.index}
          id={id}
          exchange={exchange}
          latest={exchange.index === count - 1}
          doing={doing}
        />
      ))}
    </>
  );
}

function Sheet({ id }: { id?: string }) {
  const t = useWords("consultation");
  const [example, setExample] = useState("");
  const query = useQuery({ ...consultationQuery(id ?? ""), enabled: !!id });
  const consultation = hasStatus(query.error, 404) ? undefined : query.data;
  const begun = !!consultation?.exchanges.length;
  useTitle(consultation?.name || t.title);
  if (id && !consultation) return query.error ? <Failure error={query.error} retry={query.refetch} /> : <Waiting />;
  return (
    <>
      {consultation && begun ? (
        <Thread consultation={consultation} />
      ) : (
        <header className="welcome row spread top">
          <div>
            <h1>{t.title}</h1>
            <p className="muted">{t.lead}</p>
          </div>
          {consultation && <Actions consultation={consultation} />}
        </header>
      )}
      <Failure error={query.error} retry={query.refetch} />
      <NoLaw />
      <Desk consultation={consultation} text={example} />
      {!begun && (
        <ul className="examples grid" aria-label={t.tryOne}>
          {Object.values(t.examples).map((text) => (
            <li key={text}>
              <button type="button" className="card small" lang={mainTagOf(text)} onClick={() => setExample(text)}>
                {text}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

export function ConsultPage() {
  const { id } = useParams();
  const { state } = useLocation();
  // The sheet on which a consultation was begun stays when it gets its address, with whatever is typed on it.
  const sheet = useRef({ id, number: 0 });
  if (sheet.current.id !== id) {
    const stays = !sheet.current.id && state?.begunHere;
    sheet.current = { id, number: sheet.current.number + (stays ? 0 : 1) };
  }
  return (
    <div className="consult">
      <Listing />
      <div className="consulting stack loose">
        <Sheet key={sheet.current.number} id={id} />
      </div>
    </div>
  );
}
