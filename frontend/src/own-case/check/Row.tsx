import { ChevronDown, ChevronRight, Plus, Check as Tick, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { PassageLink } from "../../documents/Reading";
import { useWords } from "../../preferences/words";
import { Badge } from "../../ui/Badge";
import { Button, IconButton } from "../../ui/Button";
import { Section } from "../../ui/Page";
import { added, changed, type Item, type Part } from "./edits";
import { useChecking } from "./useChecking";

export function List({ part, children }: { part: Exclude<Part, "elements">; children: ReactNode }) {
  const t = useWords("own-case");
  const { draft, files, set, show } = useChecking();
  const add = () => {
    const [next, address] = added(draft, part, { text: "" }, files);
    set(next);
    show(address);
  };
  const count = draft[part].length;
  return (
    <Section
      title={count ? `${t.lists[part]} (${count})` : t.lists[part]}
      actions={
        <Button look="small" icon={Plus} onClick={add}>
          {t.add[part]}
        </Button>
      }
    >
      {count > 0 && <ul className={`card ruled items ${part}`}>{children}</ul>}
    </Section>
  );
}

type SideProps = { name: string; value?: string; onChange: (party: string) => void; disabled?: boolean };

export function SideChoice({ name, value, onChange, disabled }: SideProps) {
  const t = useWords("own-case");
  const { draft, lang } = useChecking();
  return (
    <select
      aria-label={t.whose({ name })}
      lang={lang}
      value={value}
      disabled={disabled}
      onChange={({ target }) => onChange(target.value)}
    >
      {draft.parties.map((party) => (
        <option key={party.id} value={party.id}>
          {party.name || t.roles[party.role]}
        </option>
      ))}
    </select>
  );
}

type RowProps = {
  part: Part;
  item: Item;
  title?: string;
  /** Shown after the title, such as a sum. */
  detail?: ReactNode;
  side?: ReactNode;
  /** Shown whether or not its fields are. */
  notice?: ReactNode;
  children: ReactNode;
};

/** One item: a line that opens to its fields. */
export function Row({ part, item, title, detail, side, notice, children }: RowProps) {
  const t = useWords("own-case");
  const { draft, set, open, show, remove, lang } = useChecking();
  const [id, name] = [item.id ?? "", title?.trim() || t.untitledItem];
  const shown = open?.part === part && open.id === id;
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (shown) row.current?.scrollIntoView({ block: "nearest" });
  }, [shown]);
  return (
    <li ref={row} className="stack tight item">
      <div className="item-line">
        <button
          type="button"
          className="item-title"
          aria-expanded={shown}
          onClick={() => show(shown ? undefined : { part, id })}
        >
          {shown ? <ChevronDown /> : <ChevronRight />}
          <span>
            <span lang={lang}>{name}</span> {detail && <span className="muted small">{detail}</span>}
          </span>
        </button>
        <div className="row item-tools">
          {item.guess && (
            <>
              <Badge tone="warn">{t.guess}</Badge>
              <IconButton icon={Tick} label={t.confirm({ name })} onClick={() => set(changed(draft, part, id, {}))} />
            </>
          )}
          {side}
          <PassageLink source={item.source} />
          <IconButton icon={Trash2} label={t.remove({ name })} onClick={() => remove({ part, id })} />
        </div>
      </div>
      {notice}
      {shown && <div className="stack item-fields">{children}</div>}
    </li>
  );
}
