import { useWords } from "../preferences/words";
import "./account.css";
import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Link, NavLink, useLocation } from "react-router";
import { paths } from "../app/paths";
import { useConstraints } from "../reasons/useConstraints";
import { Loaded } from "../ui/states";
import { Entrance } from "./Entrance";
import { meQuery, useMe } from "./me";

/** Pages that a link leads a stranger to. */
const OPEN = /^\/(watch|join|invited)(\/|$)/;

/** Asks for a sign-in in place of the page, at the same address, so that the page is there afterwards. */
export function Gate({ children }: { children: ReactNode }) {
  const t = useWords("account");
  const me = useQuery(meQuery);
  const open = OPEN.test(useLocation().pathname);
  useConstraints();
  const signIn = (
    <Entrance title={t.signIn}>
      <Link className="small" to={paths.join()}>
        {t.haveCode}
      </Link>
    </Entrance>
  );
  return <Loaded query={me}>{({ accounts, account }) => (accounts && !account && !open ? signIn : children)}</Loaded>;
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
