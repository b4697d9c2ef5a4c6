import { useQuery } from "@tanstack/react-query";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Section } from "../ui/Page";
import { Loaded } from "../ui/states";
import { FetchButton, Obstacle, Progress, useMayFetch } from "./parts";
import { modelsQuery, type Reading } from "./queries";

const TONES = { absent: "plain", fetching: "info", failed: "warn", ready: "good", off: "plain" } as const;

function Entry({ reading, offline }: { reading: Reading; offline: boolean }) {
  const t = useWords("local-models");
  const mayFetch = useMayFetch({ reading, offline });
  return (
    <div className="stack tight models-entry">
      <div className="row">
        <strong>{t.courts[reading.language]}</strong>
        <Badge tone={TONES[reading.state]}>{t.states[reading.state]}</Badge>
        {mayFetch && <FetchButton reading={reading} />}
      </div>
      <p className="muted small" lang="en">
        {reading.models.join(", ")}
      </p>
      {reading.state === "fetching" && <Progress of={[reading]} />}
      {reading.state !== "ready" && (
        <p className="small">
          <Obstacle reading={reading} offline={offline} /> {reading.state === "off" ? t.off : t.meanwhile}
        </p>
      )}
      {reading.detail && (
        <p className="muted small" lang="en">
          {reading.detail}
        </p>
      )}
    </div>
  );
}

export function ReadingSection() {
  const t = useWords("local-models");
  const models = useQuery(modelsQuery);
  return (
    <Section title={t.title} lead={t.lead}>
      <Loaded query={models}>
        {({ reading, offline }) => (
          <div className="card stack">
            {reading.map((each) => (
              <Entry key={each.language} reading={each} offline={offline} />
            ))}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
