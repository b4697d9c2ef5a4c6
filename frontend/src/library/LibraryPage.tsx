import { useWords } from "../preferences/words";
import "./library.css";
import { NavLink, Outlet } from "react-router";
import { Page } from "../ui/Page";

export function LibraryPage() {
  const t = useWords("library");
  return (
    <Page title={t.title} lead={t.lead}>
      <nav className="tabs" aria-label={t.title}>
        <NavLink to="/library" end>
          {t.views.holdings}
        </NavLink>
        <NavLink to="statutes">{t.views.statutes}</NavLink>
        <NavLink to="precedents">{t.views.precedents}</NavLink>
        <NavLink to="us">{t.views.us}</NavLink>
      </nav>
      <Outlet />
    </Page>
  );
}
