import { Plus, X } from "lucide-react";
import { type ComponentProps, useState } from "react";
import { type Passage, PassageLink } from "../documents/Reading";
import { useProcedures } from "../own-case/useProcedures";
import { tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button, IconButton } from "../ui/Button";
import { useEditing } from "./editing";
import { membersOf, type Options, type Pool } from "./shapes";
import { type Entry, entriesAt } from "./tree";

export type Control = {
  value: unknown;
  onChange: (value: unknown) => void;
  /** Ties the control to its label and its problems. */
  tied: Pick<ComponentProps<"input">, "id" | "lang" | "aria-invalid" | "aria-describedby">;
};

function useOptions(among: Pool | Options): [string, string][] {
  const { kinds, questionKinds, excuses, effects, needs, roles } = useWords("editor");
  const { grounds } = useWords("desk");
  const { data } = useEditing();
  const procedures = useProcedures(among === "procedures");
  const fixed = { kinds, questionKinds, excuses, effects, needs, roles, grounds, procedures };
  if (among in fixed) return Object.entries(fixed[among as Options]);
  return membersOf(data, among as Pool).map(({ id, title }) => [id, title || id]);
}

export function One({ value, onChange, tied, among }: Control & { among: Pool | Options }) {
  const options = useOptions(among);
  const chosen = String(value ?? "");
  return (
    <select {...tied} lang={undefined} value={chosen} onChange={({ target }) => onChange(target.value)}>
      <option value="">—</option>
      {chosen && !options.some(([id]) => id === chosen) && <option>{chosen}</option>}
      {options.map(([id, title]) => (
        <option key={id} value={id} lang={tagOf(title)}>
          {title}
        </option>
      ))}
    </select>
  );
}

export function Some({ value, onChange, tied, among }: Control & { among: Pool }) {
  const t = useWords("editor");
  const options = new Map(useOptions(among));
  const chosen = (value ?? []) as string[];
  return (
    <div className="row chosen">
      {chosen.map((id) => (
        <span key={id} className="chip info">
          <span lang={tied.lang}>{options.get(id) ?? id}</span>
          <button
            type="button"
            aria-label={t.remove({ what: options.get(id) ?? id })}
            onClick={() => onChange(chosen.filter((each) => each !== id))}
          >
            <X />
          </button>
        </span>
      ))}
      <select {...tied} lang={undefined} value="" onChange={({ target }) => onChange([...chosen, target.value])}>
        <option value="">{t.pick}</option>
        {[...options]
          .filter(([id]) => !chosen.includes(id))
          .map(([id, title]) => (
            <option key={id} value={id} lang={tagOf(title)}>
              {title}
            </option>
          ))}
      </select>
    </div>
  );
}

/** A percentage for each party. One that is left blank has no share. */
export function Shares({ value, onChange, tied }: Control) {
  const shares = (value ?? {}) as Record<string, number | null>;
  return (
    <div className="grid">
      {useOptions("parties").map(([id, title], at) => (
        <label key={id} className="field">
          <span lang={tagOf(title)}>{title}</span>
          <input
            {...(at === 0 && tied)}
            type="number"
            min={0}
            max={100}
            step="any"
            value={shares[id] ?? ""}
            onChange={({ target }) => onChange({ ...shares, [id]: target.value ? Number(target.value) : null })}
          />
        </label>
      ))}
    </div>
  );
}

export function Speeches({ value, onChange, tied, label }: Control & { label: string }) {
  const t = useWords("editor");
  const speeches = (value as string[] | undefined)?.length ? (value as string[]) : [""];
  return (
    <>
      {speeches.map((speech, at) => (
        <div key={at} className="row top">
          <textarea
            {...(at === 0 ? tied : { lang: tied.lang, "aria-label": `${label} ${at + 1}` })}
            value={speech}
            onChange={({ target }) => onChange(speeches.with(at, target.value))}
          />
          {speeches.length > 1 && (
            <IconButton
              icon={X}
              label={t.remove({ what: `${label} ${at + 1}` })}
              onClick={() => onChange(speeches.toSpliced(at, 1))}
            />
          )}
        </div>
      ))}
      <Button look="quiet small" icon={Plus} onClick={() => onChange([...speeches, ""])}>
        {t.anotherWording}
      </Button>
    </>
  );
}

/** Keeps the text as it was typed, since not every keystroke leaves a value that can be written out again. */
function useTyped(initial: string, onType: (text: string) => void) {
  const [value, setValue] = useState(initial);
  const onChange = ({ target }: { target: { value: string } }) => {
    setValue(target.value);
    onType(target.value);
  };
  return { value, onChange };
}

export function Numbers({ value, onChange, tied }: Control) {
  const typed = useTyped(((value ?? []) as number[]).join(", "), (text) =>
    onChange(text.normalize("NFKC").match(/\d+/g)?.map(Number) ?? []),
  );
  return <input {...tied} {...typed} placeholder="2, 3" />;
}

/** A witness's cues, written as a line number and the words, one to a line. */
export function Cues({ value, onChange, tied }: Control) {
  const written = Object.entries((value ?? {}) as Record<string, string[]>).flatMap(([line, cues]) =>
    cues.map((cue) => `${line}: ${cue}`),
  );
  const typed = useTyped(written.join("\n"), (text) => {
    const cues = new Map<string, string[]>();
    for (const row of text.split("\n").filter((each) => each.trim())) {
      const [, line = "?", cue = row] = /^\s*(\d+)\s*[:：]?(.*)$/.exec(row) ?? [];
      cues.set(line, [...(cues.get(line) ?? []), cue]);
    }
    onChange(Object.fromEntries(cues));
  });
  return <textarea {...tied} {...typed} />;
}

export function Source({ value, onChange, tied }: Control) {
  const t = useWords("editor");
  const documents = entriesAt(useEditing().data, "documents");
  const source = value as Passage | null | undefined;
  return (
    <div className="row source">
      <select
        {...tied}
        lang={undefined}
        value={source?.document ?? ""}
        onChange={({ target }) => onChange(target.value ? { document: target.value } : null)}
      >
        <option value="">—</option>
        {documents.map(({ id, name }: Entry) => (
          <option key={String(id)} value={String(id)} lang={tagOf(String(name))}>
            {String(name)}
          </option>
        ))}
      </select>
      {source &&
        (["page", "line"] as const).map((part) => (
          <input
            key={part}
            type="number"
            min={1}
            aria-label={t[part]}
            title={t[part]}
            placeholder="1"
            value={source[part] ?? ""}
            onChange={({ target }) => onChange({ ...source, [part]: target.value ? Number(target.value) : undefined })}
          />
        ))}
      <PassageLink source={source} />
    </div>
  );
}
