import type { Branch } from "../api/types";
import { may } from "../courtroom/may";
import { useWords } from "../preferences/words";
import { Dialog } from "../ui/Dialog";
import { Check, Field, filled } from "../ui/fields";
import { useFork } from "./useFork";

export function ForkDialog({ branch, keep, onClose }: { branch: Branch; keep: number; onClose: () => void }) {
  const t = useWords("branches");
  const fork = useFork(branch.id);
  return (
    <Dialog
      title={branch.company ? t.copyTitle : t.forkTitle}
      description={(branch.company ? t.copyLead : t.forkLead)({ keep })}
      confirm={branch.company ? t.copy : t.fork}
      request={fork}
      onConfirm={(fields) => fork.mutate({ keep, name: filled(fields, "name"), auto: fields.has("auto") })}
      onClose={onClose}
    >
      <Field label={t.name}>
        <input name="name" maxLength={200} placeholder={t.namePlaceholder} autoComplete="off" />
      </Field>
      {may(branch, "assistant") && <Check name="auto">{t.takeOver}</Check>}
    </Dialog>
  );
}
