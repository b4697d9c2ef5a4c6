import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, body } from "../api/client";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Field, Segments } from "../ui/fields";
import { useTitle } from "../ui/Page";
import { Failure } from "../ui/states";
import { become } from "./me";
import { NewPassword } from "./People";

type Props = {
  title: string;
  lead?: string;
  /** With it, a newcomer may make an account. */
  code?: string;
  onEntered?: () => void;
  children?: ReactNode;
};

/** Signing in, or signing up. */
export function Entrance({ title, lead, code, onEntered, children }: Props) {
  const t = useWords("account");
  const [way, setWay] = useState<keyof typeof t.ways>(code ? "new" : "known");
  const signingUp = code && way === "new";
  const enter = useMutation({
    mutationFn(fields: FormData) {
      const typed = { name: `${fields.get("name")}`, password: `${fields.get("password")}` };
      return body(
        signingUp ? api.POST("/api/sign-up", { body: { ...typed, code } }) : api.POST("/api/session", { body: typed }),
      );
    },
    onSuccess(me) {
      become(me);
      onEntered?.();
    },
  });
  useTitle(title);
  return (
    <form
      className="card stack sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        enter.mutate(new FormData(event.currentTarget));
      }}
    >
      <h1>{title}</h1>
      {lead && <p className="muted small">{lead}</p>}
      {code && <Segments label={t.account} options={t.ways} value={way} onChange={setWay} />}
      <Field label={t.name} hint={signingUp ? t.nameHint : undefined}>
        <input name="name" required maxLength={100} autoComplete="username" autoCapitalize="none" />
      </Field>
      {signingUp ? (
        <NewPassword />
      ) : (
        <Field label={t.password}>
          <input name="password" type="password" required autoComplete="current-password" />
        </Field>
      )}
      <Failure error={enter.error} />
      <Button type="submit" look="primary" disabled={enter.isPending}>
        {signingUp ? t.signUp : t.signIn}
      </Button>
      {!signingUp && <p className="muted small">{t.noAccount}</p>}
      {children}
    </form>
  );
}
