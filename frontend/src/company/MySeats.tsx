import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import { useMe } from "../account/me";
import { api, body } from "../api/client";
import { paths } from "../app/paths";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Section } from "../ui/Page";

/** For the home page: others' hearings in which this person has a seat. */
export function MySeats() {
  const t = useWords("company");
  const home = useWords("home");
  const seats = useQuery({
    queryKey: ["hearings", "seats"],
    queryFn: () => body(api.GET("/api/invitations")),
    enabled: !!useMe()?.account,
  }).data;
  if (!seats?.length) return null;
  return (
    <Section title={t.mySeats}>
      <ul className="card ruled">
        {seats.map(({ branch, title, host, seat, waiting_for }) => (
          <li key={branch} className="stack tight hearing">
            <div className="row top spread">
              <h3 lang={tagOf(title)}>{title}</h3>
              {waiting_for === "user" && <Badge tone="info">{t.yourTurn}</Badge>}
            </div>
            <p className="muted fine">
              {seat} · {t.hostedBy({ host })}
            </p>
            <Link className="button small" to={paths.branch(branch ?? "")}>
              {waiting_for ? home.continue : home.open}
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}
