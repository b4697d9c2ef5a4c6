import type { ReactNode } from "react";
import { ApiError } from "../api/client";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Check, Field } from "../ui/fields";
import { Failure, Notice } from "../ui/states";
import type { useSave } from "./queries";

export function Refused({ error }: { error: Error | null }) {
  const t = useWords("settings");
  const forbidden = error instanceof ApiError && error.status === 403 && error.code !== "csrf";
  return forbidden ? <Notice tone="warn">{t.forbidden}</Notice> : <Failure error={error} />;
}

type KeyProps = {
  label: string;
  hint?: string;
  held: boolean;
  /** Undefined leaves the key as it is, and null removes it. */
  value: string | null | undefined;
  disabled?: boolean;
  onChange: (value: string | null | undefined) => void;
};

export function KeyField({ label, hint, held, value, disabled, onChange }: KeyProps) {
  const t = useWords("settings");
  return (
    <div className="stack tight">
      <Field label={label} hint={hint}>
        <input
          type="password"
          autoComplete="new-password"
          disabled={disabled || value === null}
          placeholder={held ? t.keyHeld : undefined}
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      </Field>
      {held && !disabled && (
        <Check checked={value === null} onChange={({ target }) => onChange(target.checked ? null : undefined)}>
          {t.removeKey}
        </Check>
      )}
    </div>
  );
}

type SaveProps = { save: ReturnType<typeof useSave>; disabled?: boolean; children?: ReactNode };

export function SaveRow({ save, disabled, children }: SaveProps) {
  const t = useWords("settings");
  const common = useWords("common");
  return (
    <>
      <div className="row">
        <Button type="submit" look="primary" disabled={disabled || save.isPending}>
          {common.save}
        </Button>
        {children}
        <span className="muted small" role="status">
          {save.isPending ? t.saving : save.isSuccess && t.saved}
        </span>
      </div>
      <Refused error={save.error} />
    </>
  );
}
