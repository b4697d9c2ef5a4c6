import { useMutation, useQuery } from "@tanstack/react-query";
import { UserPlus } from "lucide-react";
import { useState } from "react";
import { api, body, byId } from "../api/client";
import type { Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Field } from "../ui/fields";
import { Section } from "../ui/Page";
import { Failure, Loaded } from "../ui/states";
import { OwnCapsDialog } from "./Caps";
import { reread } from "./me";

type Account = Schema<"Account">;
type Intent = { to: "add" } | { to: "reset" | "caps" | "delete"; account: Account };

export function NewPassword() {
  const t = useWords("account");
  return (
    <Field label={t.newPassword} hint={t.passwordHint}>
      <input name="password" type="password" required minLength={10} autoComplete="new-password" />
    </Field>
  );
}

/** The administrator's list of users. */
export function People({ me }: { me: string }) {
  const t = useWords("account");
  const [intent, setIntent] = useState<Intent | null>(null);
  const people = useQuery({ queryKey: ["accounts"], queryFn: () => body(api.GET("/api/accounts")) });
  const request = useMutation({
    mutationFn: (send: () => Promise<unknown>) => send(),
    async onSuccess() {
      await reread(["accounts"]);
      setIntent(null);
    },
  });
  const change = (id: string, order: Schema<"AccountChange">) =>
    request.mutate(() => body(api.PATCH("/api/accounts/{id}", { ...byId(id), body: order })));
  function add(fields: FormData) {
    const order = { name: `${fields.get("name")}`, password: `${fields.get("password")}`, admin: fields.has("admin") };
    request.mutate(() => body(api.POST("/api/accounts", { body: order })));
  }
  function ask(next: Intent | null) {
    request.reset();
    setIntent(next);
  }
  const dialog = { request, onClose: () => ask(null) };
  const adding = (
    <Button icon={UserPlus} onClick={() => ask({ to: "add" })}>
      {t.addUser}
    </Button>
  );
  return (
    <Section title={t.users} lead={t.usersLead} actions={adding}>
      {!intent && <Failure error={request.error} />}
      <Loaded query={people}>
        {(accounts) => (
          <ul className="card ruled">
            {accounts.map((account) => (
              <li key={account.id} className="row spread" aria-label={account.name}>
                <span className="row">
                  <strong>{account.name}</strong>
                  {account.admin && <Badge tone="info">{t.admin}</Badge>}
                  {account.disabled && <Badge tone="warn">{t.disabled}</Badge>}
                </span>
                {account.id !== me && (
                  <span className="row">
                    <Button look="small quiet" onClick={() => ask({ to: "reset", account })}>
                      {t.newPassword}
                    </Button>
                    <Button look="small quiet" onClick={() => ask({ to: "caps", account })}>
                      {t.caps}
                    </Button>
                    <Button look="small quiet" onClick={() => change(account.id, { admin: !account.admin })}>
                      {account.admin ? t.demote : t.promote}
                    </Button>
                    <Button look="small quiet" onClick={() => change(account.id, { disabled: !account.disabled })}>
                      {account.disabled ? t.enable : t.disable}
                    </Button>
                    <Button look="small quiet" onClick={() => ask({ to: "delete", account })}>
                      {t.delete}
                    </Button>
                  </span>
                )}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {intent?.to === "add" && (
        <Dialog title={t.addUser} description={t.addLead} confirm={t.add} onConfirm={add} {...dialog}>
          <Field label={t.name}>
            <input name="name" required maxLength={100} autoComplete="off" />
          </Field>
          <NewPassword />
          <Check name="admin">{t.adminHint}</Check>
        </Dialog>
      )}
      {intent?.to === "reset" && (
        <Dialog
          title={t.passwordFor({ name: intent.account.name })}
          description={t.endsAll}
          confirm={t.changePassword}
          onConfirm={(fields) => change(intent.account.id, { password: `${fields.get("password")}` })}
          {...dialog}
        >
          <NewPassword />
        </Dialog>
      )}
      {intent?.to === "caps" && <OwnCapsDialog account={intent.account} onClose={dialog.onClose} />}
      {intent?.to === "delete" && (
        <Dialog
          danger
          title={t.deleteTitle({ name: intent.account.name })}
          description={t.deleteLead}
          confirm={t.delete}
          onConfirm={() => request.mutate(() => body(api.DELETE("/api/accounts/{id}", byId(intent.account.id))))}
          {...dialog}
        />
      )}
    </Section>
  );
}
