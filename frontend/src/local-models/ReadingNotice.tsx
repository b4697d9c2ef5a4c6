import { useQuery } from "@tanstack/react-query";
import { X } from "lucide-react";
import { useState } from "react";
import type { Language } from "../api/types";
import { useWords } from "../preferences/words";
import { IconButton } from "../ui/Button";
import { Notice } from "../ui/states";
import { FetchButton, Obstacle, Progress, useMayFetch } from "./parts";
import { isMissing, modelsQuery, type Reading } from "./queries";

type Props = { missing: Reading[]; reading: Reading; offline: boolean };

/** The languages that lack their models, and the one of them whose state is told. */
function useMissing(language?: Language): Props | undefined {
  const { data } = useQuery(modelsQuery);
  const missing = data?.reading.filter((each) => isMissing(each) && (!language || each.language === language)) ?? [];
  const inState = (state: Reading["state"]) => missing.find((each) => each.state === state);
  const reading = inState("fetching") ?? inState("failed") ?? inState("absent");
  return data && reading && { missing, reading, offline: data.offline };
}

function Full({ missing, reading, offline }: Props) {
  const t = useWords("local-models");
  const mayFetch = useMayFetch({ reading, offline });
  return (
    <Notice actions={mayFetch && <FetchButton reading={reading} all />}>
      <strong>{t.headlines[reading.state as keyof typeof t.headlines]}</strong>{" "}
      <Obstacle reading={reading} offline={offline} /> {t.meanwhile}{" "}
      {missing.length === 1 && t.only({ court: t.courts[reading.language] })}
      {reading.state === "fetching" && <Progress of={missing.filter((each) => each.state === "fetching")} />}
    </Notice>
  );
}

function Brief({ reading, offline, onHide }: Props & { onHide: () => void }) {
  const t = useWords("local-models");
  const mayFetch = useMayFetch({ reading, offline });
  return (
    <div className="models-strip" role="status">
      <div>
        {t.briefly} {reading.state === "failed" && <Obstacle reading={reading} offline={offline} />}
        {reading.state === "fetching" && <Progress of={[reading]} />}
      </div>
      {mayFetch && <FetchButton reading={reading} />}
      <IconButton icon={X} label={t.hide} onClick={onHide} />
    </div>
  );
}

export function ReadingNotice() {
  const found = useMissing();
  return found && <Full {...found} />;
}

/** For the courtroom, where room is short. Once hidden, it comes back when the state changes. */
export function ReadingStrip({ language }: { language: Language }) {
  const found = useMissing(language);
  const [hidden, setHidden] = useState<Reading["state"]>();
  if (!found || found.reading.state === hidden) return null;
  return <Brief {...found} onHide={() => setHidden(found.reading.state)} />;
}
