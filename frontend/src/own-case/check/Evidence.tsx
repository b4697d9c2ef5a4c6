import { useWords } from "../../preferences/words";
import { Badge } from "../../ui/Badge";
import { Check, TextField } from "../../ui/fields";
import { Passage } from "../../ui/papers";
import { changed, type Item, markOf } from "./edits";
import { List, Row, SideChoice } from "./Row";
import { useChecking } from "./useChecking";

type LeaveProps = {
  item: Item<"witnesses" | "exhibits">;
  words: (string | undefined)[];
  onChange: (include: boolean) => void;
};

/** What comes from a private paper is used only once its owner, with every word before them, says so. */
function Leave({ item, words, onChange }: LeaveProps) {
  const t = useWords("own-case");
  const { files, lang } = useChecking();
  const file = files.find((each) => each.id === item.source?.document && each.visibility !== "public");
  if (!file && item.include) return null;
  return (
    <>
      <Check checked={!!item.include} onChange={({ target }) => onChange(target.checked)}>
        {file && <Badge tone="warn">{t.private}</Badge>} {file ? t.fromPrivate({ name: file.name }) : t.include}
      </Check>
      <blockquote className="private-words small">
        <Passage text={words.filter(Boolean).join("\n")} lang={lang} />
      </blockquote>
    </>
  );
}

export function Witnesses() {
  const t = useWords("own-case");
  const { draft, files, set, lang } = useChecking();
  return (
    <List part="witnesses">
      {draft.witnesses.map((witness) => {
        const edit = (fields: Partial<typeof witness>) => set(changed(draft, "witnesses", witness.id ?? "", fields));
        const { name = "", role, statement = [] } = witness;
        const fixed = markOf(files, witness.source) !== "public";
        return (
          <Row
            key={witness.id}
            part="witnesses"
            item={witness}
            title={name}
            detail={[role, t.paragraphCount({ count: statement.filter(Boolean).length })].filter(Boolean).join(" · ")}
            side={
              <SideChoice name={name} value={witness.party} disabled={fixed} onChange={(party) => edit({ party })} />
            }
            notice={
              <Leave item={witness} words={[name, role, ...statement]} onChange={(include) => edit({ include })} />
            }
          >
            <div className="grid form-fields">
              <TextField label={t.name} lang={lang} value={name} onChange={(name) => edit({ name })} />
              <TextField label={t.role} lang={lang} value={role} onChange={(role) => edit({ role })} />
            </div>
            <TextField
              label={t.statement}
              rows={8}
              lang={lang}
              value={statement.join("\n")}
              onChange={(text) => edit({ statement: text.split("\n") })}
            />
          </Row>
        );
      })}
    </List>
  );
}

export function Exhibits() {
  const t = useWords("own-case");
  const { draft, files, set, lang } = useChecking();
  return (
    <List part="exhibits">
      {draft.exhibits.map((exhibit) => {
        const edit = (fields: Partial<typeof exhibit>) => set(changed(draft, "exhibits", exhibit.id ?? "", fields));
        const { label, title, text, purpose } = exhibit;
        const name = [label, title !== label && title].filter(Boolean).join(" · ");
        const fixed = markOf(files, exhibit.source) !== "public";
        return (
          <Row
            key={exhibit.id}
            part="exhibits"
            item={exhibit}
            title={name}
            detail={exhibit.described && t.described}
            side={
              <SideChoice name={name} value={exhibit.party} disabled={fixed} onChange={(party) => edit({ party })} />
            }
            notice={<Leave item={exhibit} words={[title, text, purpose]} onChange={(include) => edit({ include })} />}
          >
            <div className="grid form-fields">
              <TextField label={t.label} lang={lang} value={label} onChange={(label) => edit({ label })} />
              <TextField label={t.exhibitTitle} lang={lang} value={title} onChange={(title) => edit({ title })} />
            </div>
            <TextField
              label={t.exhibitText}
              rows={8}
              lang={lang}
              value={text}
              onChange={(text) => edit({ text, described: false })}
            />
            <TextField label={t.purpose} lang={lang} value={purpose} onChange={(purpose) => edit({ purpose })} />
          </Row>
        );
      })}
    </List>
  );
}
