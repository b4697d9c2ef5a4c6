import { ChevronRight, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import type { Schema } from "../api/types";
import { type Passage, PassageLink } from "../documents/Reading";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Check } from "../ui/fields";
import { type Control, Cues, Numbers, One, Shares, Some, Source, Speeches } from "./controls";
import { useEditing } from "./editing";
import { Problem } from "./Problem";
import { type FieldType, membersOf, PRIVATE, SHAPES, type ShapeName, titleOf } from "./shapes";
import { type Entry, entriesAt, freshId, type Path, startsWith, valueAt } from "./tree";

function Problems({ id, problems }: { id?: string; problems: Schema<"Located">[] }) {
  if (problems.length === 0) return null;
  return (
    <p id={id} className="problem">
      {problems.map((problem, at) => (
        <Problem key={at} problem={problem} />
      ))}
    </p>
  );
}

/** Opens when the user is taken to a place within. */
function useUnfolding(holds: (wanted: Path) => boolean) {
  const { wanted } = useEditing();
  const [state, setState] = useState({ wanted, open: holds(wanted) });
  if (state.wanted !== wanted) setState({ wanted, open: state.open || holds(wanted) });
  return [state.open, (open: boolean) => setState({ wanted, open })] as const;
}

/** Takes the focus when the user is taken to this place. */
function useArrival(here: (wanted: Path) => boolean) {
  const { wanted } = useEditing();
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!here(wanted)) return;
    frame.current?.scrollIntoView({ block: "center" });
    frame.current?.querySelector<HTMLElement>("input, textarea, select, button")?.focus();
  }, [wanted]);
  return frame;
}

function Input({
  type,
  label,
  ...control
}: Control & { type: Exclude<FieldType, "flag" | { list: unknown } | { part: unknown }>; label: string }) {
  const { value, onChange, tied } = control;
  if (typeof type === "object")
    return "one" in type ? <One {...control} among={type.one} /> : <Some {...control} among={type.some} />;
  const text = {
    ...tied,
    value: String(value ?? ""),
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  switch (type) {
    case "line":
      return <input {...text} />;
    case "date":
      return <input type="date" {...text} />;
    case "text":
      return <textarea {...text} />;
    case "money":
    case "weight":
      return (
        <input
          type="number"
          {...(type === "weight" ? { min: 1, max: 10 } : { min: 0, step: "any" })}
          {...text}
          onChange={({ target }) => onChange(target.value ? Number(target.value) : null)}
        />
      );
    case "lines":
      return (
        <textarea
          {...tied}
          value={((value ?? []) as string[]).join("\n")}
          onChange={({ target }) => onChange(target.value.split("\n"))}
        />
      );
    case "speeches":
      return <Speeches {...control} label={label} />;
    case "shares":
      return <Shares {...control} />;
    case "numbers":
      return <Numbers {...control} />;
    case "cues":
      return <Cues {...control} />;
    case "source":
      return <Source {...control} />;
  }
}

export function useLabel() {
  const { fields } = useWords("editor");
  return (shape: ShapeName | "", key: string) => fields[`${shape}-${key}`] ?? fields[key] ?? key;
}

const NARROW: FieldType[] = ["line", "date", "money", "weight", "numbers", "flag"];

type ValueProps = { path: Path; label: string; type: Parameters<typeof Input>[0]["type"] | "flag" };

function Value({ path, label, type }: ValueProps) {
  const t = useWords("editor");
  const id = useId();
  const { data, lang, set, problems } = useEditing();
  const frame = useArrival((wanted) => startsWith(wanted, path));
  const own = problems.filter((problem) => startsWith(problem.path, path));
  const value = valueAt(data, path);
  const tied = {
    id,
    lang,
    "aria-invalid": own.length > 0,
    "aria-describedby": own.length > 0 ? `${id}-problem` : undefined,
  };
  const narrow = NARROW.includes(type) || (typeof type === "object" && "one" in type);
  return (
    <div ref={frame} className={narrow ? "field" : "field whole"}>
      {type === "flag" ? (
        <Check {...tied} checked={!!value} onChange={({ target }) => set(path, target.checked)}>
          {label}
        </Check>
      ) : (
        <>
          <label htmlFor={id}>
            {label} {type === "lines" && <span className="muted fine">{t.onePerLine}</span>}
          </label>
          <Input type={type} label={label} value={value} tied={tied} onChange={(changed) => set(path, changed)} />
        </>
      )}
      <Problems id={`${id}-problem`} problems={own} />
    </div>
  );
}

function begun(shape: ShapeName): Entry {
  const { start = {} } = SHAPES[shape];
  return start.id ? { ...start, id: freshId(String(start.id)) } : { ...start };
}

type FoldProps = { shape: ShapeName; path: Path; status?: ReactNode; onRemove: () => void };

function Fold({ shape, path, status, onRemove }: FoldProps) {
  const t = useWords("editor");
  const { data, lang, problems, hiddenSide } = useEditing();
  const [open, setOpen] = useUnfolding((wanted) => startsWith(wanted, path));
  const frame = useArrival((wanted) => wanted.length === path.length && startsWith(wanted, path));
  const entry = valueAt(data, path) as Entry;
  const count = problems.filter((problem) => startsWith(problem.path, path)).length;
  const party = membersOf(data, "parties").find(({ id }) => id === (entry.party ?? entry.by ?? entry.to));
  return (
    <div ref={frame} className="entry">
      <div className="row entry-head">
        <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
          <ChevronRight />
          <span lang={titleOf(entry) ? lang : undefined}>{titleOf(entry) || t.shapes[shape]}</span>
        </button>
        {count > 0 && <Badge tone="bad">{t.problems({ count })}</Badge>}
        {status}
        {party && <Badge lang={lang}>{party.title}</Badge>}
        {shape === "Client" && <Badge>{t.roles[entry.role as keyof typeof t.roles]}</Badge>}
        <PassageLink source={entry.source as Passage | undefined} />
      </div>
      {open && (
        <div className="stack">
          <Fields shape={shape} path={path} without={shape === "Client" && entry.id === hiddenSide ? PRIVATE : []} />
          <div className="row spread">
            <Button look="small" icon={Trash2} onClick={onRemove}>
              {t.remove({ what: t.shapes[shape] })}
            </Button>
            <code className="muted fine">{String(entry.id ?? "")}</code>
          </div>
        </div>
      )}
    </div>
  );
}

type ListProps = { shape: ShapeName; path: Path; label?: string; status?: (entry: Entry) => ReactNode };

export function List({ shape, path, label, status }: ListProps) {
  const t = useWords("editor");
  const { data, set, show, problems } = useEditing();
  const entries = entriesAt(data, ...path);
  // Entries with no id are told apart by position, which a removal changes.
  const [removals, setRemovals] = useState(0);
  return (
    <fieldset className="stack tight whole">
      {label && <legend className="eyebrow">{label}</legend>}
      {entries.map((entry, at) => (
        <Fold
          key={String(entry.id ?? `${removals}.${at}`)}
          shape={shape}
          path={[...path, at]}
          status={status?.(entry)}
          onRemove={() => {
            set(path, entries.toSpliced(at, 1));
            setRemovals(removals + 1);
          }}
        />
      ))}
      <Problems problems={problems.filter((each) => each.path.length === path.length && startsWith(each.path, path))} />
      <Button
        look="small"
        icon={Plus}
        onClick={() => {
          set(path, [...entries, begun(shape)]);
          show([...path, entries.length]);
        }}
      >
        {t.add({ what: t.shapes[shape] })}
      </Button>
    </fieldset>
  );
}

function Part({ shape, path }: { shape: ShapeName; path: Path }) {
  const t = useWords("editor");
  const { data, set, show } = useEditing();
  const add = () => {
    set(path, begun(shape));
    show(path);
  };
  return (
    <div className="whole">
      {valueAt(data, path) ? (
        <Fold shape={shape} path={path} onRemove={() => set(path, null)} />
      ) : (
        <Button look="small" icon={Plus} onClick={add}>
          {t.add({ what: t.shapes[shape] })}
        </Button>
      )}
    </div>
  );
}

/** Every field of one entry, each with its own problems. */
export function Fields({ shape, path, without = [] }: { shape: ShapeName; path: Path; without?: string[] }) {
  const t = useWords("editor");
  const labelOf = useLabel();
  const { data, problems } = useEditing();
  const { main, more = {} } = SHAPES[shape];
  const among = (fields: object) => (place: Path) => startsWith(place, path) && String(place[path.length]) in fields;
  const [open, setOpen] = useUnfolding(among(more));
  const unplaced = problems.filter(
    (each) => path.length > 0 && startsWith(each.path, path) && !among({ ...main, ...more })(each.path),
  );

  const drawn = (fields: Record<string, FieldType>) => (
    <div className="entry-fields">
      {Object.entries(fields).map(([key, type]) => {
        const place = { path: [...path, key], label: labelOf(shape, key) };
        if (without.includes(key) || (type === "source" && entriesAt(data, "documents").length === 0)) return null;
        if (typeof type === "object" && "list" in type) return <List key={key} shape={type.list} {...place} />;
        if (typeof type === "object" && "part" in type) return <Part key={key} shape={type.part} {...place} />;
        return <Value key={key} type={type} {...place} />;
      })}
    </div>
  );
  const unfolded = open || problems.some((each) => among(more)(each.path));
  return (
    <>
      <Problems problems={unplaced} />
      {drawn(main)}
      {Object.keys(more).length > 0 && (
        <details className="more" open={unfolded} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{t.more}</summary>
          {unfolded && drawn(more)}
        </details>
      )}
    </>
  );
}
