import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound, LogOut, Plus } from "lucide-react";
import { useState } from "react";
import { Navigate } from "react-router";
import { api, body, byId } from "../api/client";
import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { Page, Section } from "../ui/Page";
import { Failure, Loaded, Notice } from "../ui/states";
import { MyQuota, ServerRules } from "./Caps";
import { become, reread, useMe } from "./me";
import { NewPassword, People } from "./People";
import { Secret } from "./Secret";

function Tokens() {
  const t = useWords("account");
  const { moment } = useFormats();
  const tokens = useQuery({ queryKey: ["tokens"], queryFn: () => body(api.GET("/api/me/tokens")) });
  const onSuccess = () => reread(["tokens"]);
  const make = useMutation({
    mutationFn: (name: string) => body(api.POST("/api/me/tokens", { body: { name } })),
    onSuccess,
  });
  const revoke = useMutation({
    mutationFn: (id: string) => body(api.DELETE("/api/me/tokens/{id}", byId(id))),
    onSuccess,
  });
  return (
    <Section title={t.tokens} lead={t.tokensLead({ address: `${location.origin}/mcp` })}>
      <Loaded query={tokens}>
        {(held) =>
          held.length > 0 && (
            <ul className="card ruled">
              {held.map((token) => (
                <li key={token.id} className="stack tight">
                  <div className="row spread">
                    <span>
                      <strong>{token.name}</strong> <span className="muted small">{moment(token.created)}</span>
                    </span>
                    <Button look="small" onClick={() => revoke.mutate(token.id)}>
                      {t.revoke}
                    </Button>
                  </div>
                  {make.data?.id === token.id && (
                    <>
                      <Secret label={t.token} value={make.data.secret} />
                      <p className="muted small">{t.shownOnce}</p>
                    </>
                  )}
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <form
        className="row adding"
        onSubmit={(event) => {
          event.preventDefault();
          make.mutate(`${new FormData(event.currentTarget).get("name")}`);
          event.currentTarget.reset();
        }}
      >
        <Field label={t.tokenName}>
          <input name="name" required maxLength={200} />
        </Field>
        <Button type="submit" icon={Plus} disabled={make.isPending}>
          {t.makeToken}
        </Button>
      </form>
      <Failure error={make.error ?? revoke.error} />
    </Section>
  );
}

export function AccountPage() {
  const t = useWords("account");
  const account = useMe()?.account;
  const [changing, setChanging] = useState(false);
  const signOut = useMutation({
    mutationFn: () => body(api.DELETE("/api/session")),
    onSuccess: () => become({ accounts: true, account: null, csrf: null }),
  });
  const change = useMutation({
    mutationFn: (fields: FormData) =>
      body(
        api.POST("/api/me/password", {
          body: { current: `${fields.get("current")}`, new: `${fields.get("password")}` },
        }),
      ),
    onSuccess(me) {
      become(me);
      setChanging(false);
    },
  });
  if (!account) return <Navigate to="/" replace />;
  const actions = (
    <>
      <Button icon={KeyRound} onClick={() => setChanging(true)}>
        {t.changePassword}
      </Button>
      <Button icon={LogOut} onClick={() => signOut.mutate()}>
        {t.signOut}
      </Button>
    </>
  );
  return (
    <Page title={t.account} lead={t.signedInAs({ name: account.name })} actions={actions}>
      <Failure error={signOut.error} />
      {change.isSuccess && <Notice tone="good">{t.changed}</Notice>}
      <MyQuota />
      {account.admin && <People me={account.id} />}
      {account.admin && <ServerRules />}
      <Tokens key={change.data?.csrf} />
      {changing && (
        <Dialog
          title={t.changePassword}
          description={t.endsAll}
          confirm={t.changePassword}
          request={change}
          onConfirm={change.mutate}
          onClose={() => setChanging(false)}
        >
          <Field label={t.currentPassword}>
            <input name="current" type="password" required autoComplete="current-password" />
          </Field>
          <NewPassword />
        </Dialog>
      )}
    </Page>
  );
}
