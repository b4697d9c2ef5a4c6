import { useWords } from "../preferences/words";
import "./account.css";
import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { NavLink, useMatch } from "react-router";
import { api, body } from "../api/client";
import { useConstraints } from "../reasons/useConstraints";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { useTitle } from "../ui/Page";
import { Failure, Loaded } from "../ui/states";
import { become, meQuery, useMe } from "./me";

function SignIn() {
  const t = useWords("account");
  const signIn = useMutation({
    mutationFn: (fields: FormData) =>
      body(
        api.POST("/api/session", { body: { name: `${fields.get("name")}`, password: `${fields.get("password")}` } }),
      ),
    onSuccess: become,
  });
  useTitle(t.signIn);
  return (
    <form
      className="card stack sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        signIn.mutate(new FormData(event.currentTarget));
      }}
    >
      <h1>{t.signIn}</h1>
      <Field label={t.name}>
        <input name="name" required autoComplete="username" autoCapitalize="none" />
      </Field>
      <Field label={t.password}>
        <input name="password" type="password" required autoComplete="current-password" />
      </Field>
      <Failure error={signIn.error} />
      <Button type="submit" look="primary" disabled={signIn.isPending}>
        {t.signIn}
      </Button>
      <p className="muted small">{t.noAccount}</p>
    </form>
  );
}

/** Asks for a sign-in in place of the page, at the same address, so that the page is there afterwards. */
export function Gate({ children }: { children: ReactNode }) {
  const me = useQuery(meQuery);
  useConstraints();
  if (useMatch("/watch/:token")) return children;
  return <Loaded query={me}>{({ accounts, account }) => (accounts && !account ? <SignIn /> : children)}</Loaded>;
}

/** The top bar's sections, for whoever may open them. */
export function Sections({ children }: { children: ReactNode }) {
  const t = useWords("account");
  const me = useMe();
  if (me?.accounts && !me.account) return <NavLink to="/">{t.signIn}</NavLink>;
  return (
    <>
      {children}
      {me?.account && <NavLink to="/account">{t.account}</NavLink>}
    </>
  );
}
