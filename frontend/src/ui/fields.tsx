import type { ComponentProps, ReactNode } from "react";

export function Field({ label, hint, children }: { label: string; hint?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label className="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

type TextProps = {
  label: string;
  value?: string;
  rows?: number;
  lang?: string;
  required?: boolean;
  onChange: (value: string) => void;
};

/** A line of text or, given `rows`, a box. */
export function TextField({ label, value = "", onChange, ...rest }: TextProps) {
  const Control = rest.rows ? "textarea" : "input";
  return (
    <Field label={label}>
      <Control {...rest} value={value} onChange={({ target }) => onChange(target.value)} />
    </Field>
  );
}

export function Check({ children, ...input }: ComponentProps<"input">) {
  return (
    <label className="check">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

type SegmentsProps<T> = {
  label: string;
  options: Partial<Record<T & string, string>>;
  value: T;
  onChange: (value: T) => void;
};

export function Segments<T extends string>({ label, options, value, onChange }: SegmentsProps<T>) {
  return (
    <fieldset className="segments" aria-label={label}>
      {(Object.keys(options) as T[]).map((option) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {options[option]}
        </button>
      ))}
    </fieldset>
  );
}

/** A form's text field, or undefined if it was left empty. */
export const filled = (fields: FormData, name: string) => String(fields.get(name) ?? "").trim() || undefined;
