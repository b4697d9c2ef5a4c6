import { api, body } from "../api/client";
import { useWords } from "../preferences/words";
import { Dialog } from "../ui/Dialog";
import { Field, filled } from "../ui/fields";
import { type Result, useChange } from "./queries";

type Props = { assignment: string; result: Result; onClose: () => void };

export function GradeDialog({ assignment, result, onClose }: Props) {
  const t = useWords("classes");
  const common = useWords("common");
  const give = useChange(
    (fields: FormData) =>
      body(
        api.PUT("/api/assignments/{id}/grades/{student}", {
          params: { path: { id: assignment, student: result.student_id } },
          body: { grade: filled(fields, "grade") ?? "", remarks: filled(fields, "remarks") ?? "" },
        }),
      ),
    onClose,
  );
  return (
    <Dialog
      title={t.gradeFor({ name: result.student })}
      description={t.gradeLead}
      confirm={common.save}
      request={give}
      onConfirm={give.mutate}
      onClose={onClose}
    >
      <Field label={t.grade}>
        <input name="grade" maxLength={40} defaultValue={result.grade} autoComplete="off" />
      </Field>
      <Field label={t.remarks}>
        <textarea name="remarks" rows={4} maxLength={4000} defaultValue={result.remarks} />
      </Field>
    </Dialog>
  );
}
