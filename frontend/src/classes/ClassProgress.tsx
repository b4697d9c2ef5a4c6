import { useState } from "react";
import { Choice } from "../home/choices";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Trend } from "../progress/Trend";
import { Section } from "../ui/Page";
import { progress } from "./figures";
import type { Result } from "./queries";

/** Each skill over time, for the class or for one student. */
export function ClassProgress({ results }: { results: Result[] }) {
  const t = useWords("classes");
  const { dimensions } = useWords("progress");
  const { moment } = useFormats();
  const [chosen, choose] = useState("");
  const scored = results.filter((each) => progress([each]).size > 0);
  const students = new Map(scored.map(({ student_id, student }) => [student_id, student]));
  const one = students.has(chosen);
  if (scored.length === 0) return null;
  const whose = (
    <Choice
      name="student"
      aria-label={t.whose}
      none={t.wholeClass}
      options={[...students].map(([id, title]) => ({ id, title }))}
      value={chosen}
      onChange={({ target }) => choose(target.value)}
    />
  );
  return (
    <Section title={t.progress} lead={one ? t.studentProgress : t.classProgress} actions={whose}>
      <ul className="grid trends">
        {[...progress(scored.filter(({ student_id }) => !one || student_id === chosen))].map(([id, points]) => (
          <Trend
            key={id}
            title={dimensions[id] ?? id}
            scores={points.map(({ score }) => Math.round(score * 10) / 10)}
            times={points.map(({ at }) => moment(at))}
          />
        ))}
      </ul>
    </Section>
  );
}
