import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body, byId, queryClient } from "../api/client";
import type { Schema } from "../api/types";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { settingsQuery, useSave } from "../settings/queries";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Facts } from "../ui/Facts";
import { Check, Field, filled } from "../ui/fields";
import { Section } from "../ui/Page";
import { Failure, Loaded, Notice } from "../ui/states";

const KINDS = ["hearings", "megabytes", "dollars", "tokens"] as const;
type Caps = Record<(typeof KINDS)[number], number | null>;

const everyoneQuery = { queryKey: ["caps"], queryFn: () => body(api.GET("/api/caps")) };
const onSuccess = () => queryClient.invalidateQueries({ queryKey: ["caps"] });

const capsFrom = (fields: FormData) =>
  Object.fromEntries(KINDS.map((kind) => [kind, filled(fields, kind) ? Number(fields.get(kind)) : null])) as Caps;

function CapFields({ caps, otherwise, used }: { caps: Caps; otherwise?: Caps; used?: Schema<"Use"> }) {
  const t = useWords("account");
  const { number } = useFormats();
  return (
    <div className="grid form-fields">
      {KINDS.map((kind) => (
        <Field key={kind} label={t.capKinds[kind]} hint={used && t.used({ amount: number(used[kind]) })}>
          <input
            name={kind}
            type="number"
            min={0}
            step={kind === "megabytes" || kind === "dollars" ? "any" : 1}
            defaultValue={caps[kind] ?? ""}
            placeholder={`${otherwise?.[kind] ?? t.noCap}`}
          />
        </Field>
      ))}
    </div>
  );
}

/** The administrator's rules for everyone: who may make an account, and how much each may use. */
export function ServerRules() {
  const t = useWords("account");
  const common = useWords("common");
  const [settings, caps] = [useQuery(settingsQuery).data, useQuery(everyoneQuery)];
  const allow = useSave();
  const save = useMutation({
    mutationFn: (fields: FormData) => body(api.PUT("/api/caps", { body: capsFrom(fields) })),
    onSuccess,
  });
  return (
    <Section title={t.serverRules} lead={t.capsLead}>
      <div className="card stack">
        <Check
          checked={!!(allow.isPending ? allow.variables.sign_up : settings?.sign_up)}
          onChange={({ target }) => allow.mutate({ sign_up: target.checked })}
        >
          {t.allowSignUp}
        </Check>
        <Loaded query={caps}>
          {(held) => (
            <form
              className="stack"
              onChange={save.reset}
              onSubmit={(event) => {
                event.preventDefault();
                save.mutate(new FormData(event.currentTarget));
              }}
            >
              <CapFields caps={held} />
              <Button type="submit" disabled={save.isPending}>
                {common.save}
              </Button>
            </form>
          )}
        </Loaded>
        {save.isSuccess && <Notice tone="good">{t.capsSaved}</Notice>}
        <Failure error={save.error ?? allow.error} />
      </div>
    </Section>
  );
}

export function OwnCapsDialog({ account, onClose }: { account: Schema<"Account">; onClose: () => void }) {
  const t = useWords("account");
  const common = useWords("common");
  const everyone = useQuery(everyoneQuery).data;
  const quota = useQuery({
    queryKey: ["caps", account.id],
    queryFn: () => body(api.GET("/api/accounts/{id}/caps", byId(account.id))),
    gcTime: 0,
  });
  const save = useMutation({
    mutationFn: (fields: FormData) =>
      body(api.PUT("/api/accounts/{id}/caps", { ...byId(account.id), body: capsFrom(fields) })),
    onSuccess: () => onSuccess().then(onClose),
  });
  return (
    <Dialog
      title={t.capsFor({ name: account.name })}
      description={t.ownCapsLead}
      confirm={quota.data && common.save}
      request={save}
      onConfirm={save.mutate}
      onClose={onClose}
    >
      <Loaded query={quota}>{({ own, used }) => <CapFields caps={own} otherwise={everyone} used={used} />}</Loaded>
    </Dialog>
  );
}

/** What this user has used of each cap that they are under. */
export function MyQuota() {
  const t = useWords("account");
  const { number } = useFormats();
  const quota = useQuery({ queryKey: ["caps", "own"], queryFn: () => body(api.GET("/api/me/quota")) }).data;
  const rows = KINDS.flatMap((kind) => {
    const cap = quota?.caps[kind] ?? null;
    return quota && cap !== null
      ? [[t.capKinds[kind], t.usedOf({ used: number(quota.used[kind]), cap: number(cap) })] as const]
      : [];
  });
  if (rows.length === 0) return null;
  return (
    <Section title={t.yourCaps} lead={t.yourCapsLead}>
      <div className="card">
        <Facts rows={rows} />
      </div>
    </Section>
  );
}
