import { Fragment } from "react";
import type { Schema } from "../api/types";
import { minutesAndSeconds } from "../composer/Clock";
import { useWords } from "../preferences/words";
import { TurnLink } from "../transcript/TurnLink";
import { Section } from "../ui/Page";

export function Delivery({ delivery }: { delivery: Schema<"DeliveryReview"> | null }) {
  const t = useWords("voice");
  if (!delivery) return null;
  return (
    <Section title={t.delivery} lead={t.deliveryLead({ time: minutesAndSeconds(delivery.seconds) })}>
      <ul className="grid">
        {delivery.measures.map(({ id, title, value, comment, turns }) => (
          <li key={id + title} className="card stack tight" data-measure={id}>
            <div className="row spread">
              <h3>{title}</h3>
              <strong className="figures">{value}</strong>
            </div>
            <p className="muted small">
              {comment}
              {turns.map((turn) => (
                <Fragment key={turn}>
                  {" "}
                  <TurnLink index={turn} />
                </Fragment>
              ))}
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
