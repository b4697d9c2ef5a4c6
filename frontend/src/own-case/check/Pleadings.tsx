import { Plus, Trash2 } from "lucide-react";
import { PassageLink } from "../../documents/Reading";
import { useWords } from "../../preferences/words";
import { Badge } from "../../ui/Badge";
import { Button, IconButton } from "../../ui/Button";
import { Check, Field, TextField } from "../../ui/fields";
import { added, changed, type Item, metBy, removed } from "./edits";
import { List, Row, SideChoice } from "./Row";
import { useChecking } from "./useChecking";

type Claim = Item<"claims">;

export function Parties() {
  const t = useWords("own-case");
  const { draft, set, lang } = useChecking();
  return (
    <List part="parties">
      {draft.parties.map((party) => {
        const edit = (fields: Partial<typeof party>) => set(changed(draft, "parties", party.id ?? "", fields));
        const role = (
          <select
            aria-label={t.roleOf({ name: party.name ?? "" })}
            value={party.role}
            onChange={({ target }) => edit({ role: target.value as typeof party.role })}
          >
            {Object.entries(t.roles).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        );
        return (
          <Row key={party.id} part="parties" item={party} title={party.name} side={role}>
            <TextField label={t.name} lang={lang} value={party.name} onChange={(name) => edit({ name })} />
            <TextField
              label={t.pleading}
              rows={6}
              lang={lang}
              value={party.pleading}
              onChange={(pleading) => edit({ pleading })}
            />
            <TextField label={t.details} lang={lang} value={party.details} onChange={(details) => edit({ details })} />
            <TextField label={t.counsel} lang={lang} value={party.counsel} onChange={(counsel) => edit({ counsel })} />
          </Row>
        );
      })}
    </List>
  );
}

function Elements({ claim }: { claim: Claim }) {
  const t = useWords("own-case");
  const { draft, files, set, lang } = useChecking();
  const needed = (claim.elements ?? []).flatMap((id) => draft.elements.filter((each) => each.id === id));
  const drop = (id?: string) => {
    const next = changed(draft, "claims", claim.id ?? "", { elements: claim.elements?.filter((each) => each !== id) });
    set(removed(next, { part: "elements", id: "" }));
  };
  return (
    <fieldset className="stack tight">
      <legend>{t.needs[claim.needs ?? "all"]}</legend>
      {needed.map((element, at) => {
        const edit = (fields: Partial<typeof element>) => set(changed(draft, "elements", element.id ?? "", fields));
        const name = t.element({ number: at + 1 });
        return (
          <div key={element.id} className="stack tight element">
            <textarea
              aria-label={name}
              rows={2}
              lang={lang}
              value={element.statement}
              onChange={({ target }) => edit({ statement: target.value })}
            />
            <div className="row item-tools">
              {element.guess && <Badge tone="warn">{t.guess}</Badge>}
              <Check checked={!!element.admitted} onChange={({ target }) => edit({ admitted: target.checked })}>
                {t.admitted}
              </Check>
              <span className="muted small">{t.burden}</span>
              <SideChoice name={name} value={element.burden || claim.by} onChange={(burden) => edit({ burden })} />
              <PassageLink source={element.source} />
              <IconButton icon={Trash2} label={t.remove({ name })} onClick={() => drop(element.id)} />
            </div>
          </div>
        );
      })}
      <Button look="small" icon={Plus} onClick={() => set(added(draft, "elements", { text: "" }, files, claim.id)[0])}>
        {t.add.elements}
      </Button>
    </fieldset>
  );
}

type AmongProps = { legend: string; options: [string, string][]; ticked: string[]; onChange: (ids: string[]) => void };

function Among({ legend, options, ticked, onChange }: AmongProps) {
  const { lang } = useChecking();
  return (
    <fieldset className="stack tight">
      <legend>{legend}</legend>
      {options.map(([id, name]) => (
        <Check
          key={id}
          checked={ticked.includes(id)}
          onChange={({ target }) => onChange(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))}
        >
          <span lang={lang}>{name}</span>
        </Check>
      ))}
    </fieldset>
  );
}

function ClaimFields({ claim, edit }: { claim: Claim; edit: (fields: Partial<Claim>) => void }) {
  const t = useWords("own-case");
  const { draft, lang } = useChecking();
  const defence = claim.kind === "defence";
  const others = draft.parties.filter((each) => each.id !== claim.by);
  const met = metBy(draft, claim);
  return (
    <>
      <TextField label={t.claimTitle} lang={lang} value={claim.title} onChange={(title) => edit({ title })} />
      <div className="grid form-fields">
        <Field label={t.claimKind}>
          <select
            value={claim.kind}
            onChange={({ target }) =>
              edit({ kind: target.value as Claim["kind"], defeats: met.map((each) => each.id ?? "") })
            }
          >
            {Object.entries(t.claimKinds).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </Field>
        {claim.kind !== "sentence" && (
          <Field label={defence ? t.takesOff : t.amount} hint={defence ? t.takesOffHint : undefined}>
            <input
              type="number"
              min={0}
              step="any"
              value={claim.amount ?? ""}
              onChange={({ target }) => edit({ amount: target.value === "" ? null : Math.abs(target.valueAsNumber) })}
            />
          </Field>
        )}
        {defence && (
          <Field label={t.ownShare} hint={t.ownShareHint}>
            <input
              type="number"
              min={1}
              max={99}
              value={claim.percent ?? ""}
              onChange={({ target }) => edit({ percent: Math.min(99, Math.abs(target.valueAsNumber)) || null })}
            />
          </Field>
        )}
      </div>
      {defence ? (
        <Among
          legend={t.defeats}
          options={met.map((each) => [each.id ?? "", each.title ?? ""])}
          ticked={claim.defeats ?? []}
          onChange={(defeats) => edit({ defeats })}
        />
      ) : (
        others.length > 1 && (
          <Among
            legend={t.against}
            options={others.map((each) => [each.id ?? "", each.name ?? ""])}
            ticked={claim.against ?? []}
            onChange={(against) => edit({ against })}
          />
        )
      )}
      <Elements claim={claim} />
    </>
  );
}

export function Claims() {
  const t = useWords("own-case");
  const { draft, set, lang } = useChecking();
  const money = new Intl.NumberFormat(lang, {
    style: "currency",
    currency: lang.startsWith("zh") ? "CNY" : "USD",
    trailingZeroDisplay: "stripIfInteger",
  } as Intl.NumberFormatOptions);
  return (
    <List part="claims">
      {draft.claims.map((claim) => {
        const edit = (fields: Partial<Claim>) => set(changed(draft, "claims", claim.id ?? "", fields));
        const defence = claim.kind === "defence";
        const details = [
          claim.kind !== "claim" && t.claimKinds[claim.kind ?? "claim"],
          defence && claim.percent && (claim.guess ? t.shareEstimated : t.shareTaken)({ percent: claim.percent }),
          defence && claim.amount === 0 && !claim.percent ? t.needsFigure : claim.amount && money.format(claim.amount),
          claim.alternative_to && t.alternative,
          t.elementCount({ count: claim.elements?.length ?? 0 }),
        ];
        const side = (
          <SideChoice name={claim.title ?? ""} value={claim.by} onChange={(by) => edit({ by, against: [] })} />
        );
        return (
          <Row
            key={claim.id}
            part="claims"
            item={claim}
            title={claim.title}
            detail={details.filter(Boolean).join(" · ")}
            side={side}
          >
            <ClaimFields claim={claim} edit={edit} />
          </Row>
        );
      })}
    </List>
  );
}

export function Agreed() {
  const t = useWords("own-case");
  const { draft, set, lang } = useChecking();
  return (
    <List part="agreed">
      {draft.agreed.map((fact) => (
        <Row
          key={fact.id}
          part="agreed"
          item={fact}
          title={fact.text}
          detail={fact.kind !== "stipulation" && t.factKinds[fact.kind ?? "admission"]}
        >
          <TextField
            label={t.factText}
            rows={3}
            lang={lang}
            value={fact.text}
            onChange={(text) => set(changed(draft, "agreed", fact.id ?? "", { text }))}
          />
        </Row>
      ))}
    </List>
  );
}
