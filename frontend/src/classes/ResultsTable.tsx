import { useState } from "react";
import { Link } from "react-router";
import { paths } from "../app/paths";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Badge, Informed } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Columns, Table } from "../ui/Page";
import { State } from "./Conditions";
import { isOwn, mean, scoreIn } from "./figures";
import { GradeDialog } from "./GradeDialog";
import type { Assignment, Result } from "./queries";

export function ResultsTable({ assignment, results }: { assignment: Assignment; results: Result[] }) {
  const t = useWords("classes");
  const { dimensions } = useWords("progress");
  const { number } = useFormats();
  const [grading, setGrading] = useState<Result>();
  const skills = Object.keys(dimensions).filter((id) => results.some(({ scores }) => scoreIn(scores, id)));
  const own = results.filter(({ counted }) => isOwn(counted));
  function average(skill: string) {
    const scores = own.flatMap((each) => scoreIn(each.scores, skill) ?? []);
    return scores.length ? number(Math.round(mean(scores) * 10) / 10) : "–";
  }
  return (
    <div className="results">
      <Table label={t.results}>
        <Columns names={[t.student, t.state, t.tries, ...skills.map((id) => dimensions[id] ?? id), t.grade]} />
        <tbody className="unbroken">
          {results.map((result) => (
            <tr key={result.student_id}>
              <th scope="row">
                {result.branch ? <Link to={paths.branch(result.branch)}>{result.student}</Link> : result.student}
              </th>
              <td>
                <div className="row">
                  <State result={result} due={assignment.due} />
                  {result.counted?.informed && <Informed />}
                  {result.state === "finished" && !result.counted?.spoken && (
                    <Badge tone="warn" title={t.assistantOnlyHint}>
                      {t.assistantOnly}
                    </Badge>
                  )}
                </div>
              </td>
              <td>{result.tries}</td>
              {skills.map((id) => (
                <td key={id}>{scoreIn(result.scores, id) ?? "–"}</td>
              ))}
              <td>
                <Button look="small" title={t.gradeFor({ name: result.student })} onClick={() => setGrading(result)}>
                  {result.grade || t.giveGrade}
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
        {own.length > 1 && (
          <tfoot>
            <tr>
              <th scope="row" colSpan={3}>
                {t.average}
              </th>
              {skills.map((id) => (
                <td key={id}>{average(id)}</td>
              ))}
              <td />
            </tr>
          </tfoot>
        )}
      </Table>
      {grading && <GradeDialog assignment={assignment.id} result={grading} onClose={() => setGrading(undefined)} />}
    </div>
  );
}
