import { useWords } from "../preferences/words";
import "./shell.css";
import { Menu, Moon, Sun } from "lucide-react";
import { useLayoutEffect, useState } from "react";
import { Link, NavLink, Outlet, ScrollRestoration } from "react-router";
import { Gate, Sections } from "../account/Gate";
import { useMe } from "../account/me";
import { tag, useLanguage } from "../preferences/language";
import { useStored } from "../preferences/stored";
import { IconButton } from "../ui/Button";
import { reword } from "./reword";

const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

export function Shell() {
  const t = useWords("app");
  const [language, setLanguage] = useLanguage();
  const [theme, setTheme] = useStored<"light" | "dark">("theme", systemTheme());
  const me = useMe();
  const [menu, setMenu] = useState(false);
  const other = language === "zh" ? "en" : "zh";

  function switchLanguage() {
    setLanguage(other);
    void reword();
  }

  useLayoutEffect(() => {
    document.documentElement.lang = tag(language);
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);

  return (
    <>
      <header className="bar">
        <a className="skip" href="#main">
          {t.skip}
        </a>
        <Link to="/" className="brand">
          <img src="/mark.svg" alt="" width={26} height={26} />
          <span>Moot</span>
        </Link>
        <IconButton icon={Menu} label={t.sections} aria-expanded={menu} onClick={() => setMenu(!menu)} />
        <nav
          aria-label={t.sections}
          onClick={() => setMenu(false)}
          onKeyDown={({ key }) => key === "Escape" && setMenu(false)}
        >
          <Sections>
            <NavLink to="/" end>
              {t.cases}
            </NavLink>
            {me?.accounts && <NavLink to="/classes">{t.classes}</NavLink>}
            <NavLink to="/consultations">{t.consult}</NavLink>
            <NavLink to="/progress">{t.progress}</NavLink>
            <NavLink to="/library">{t.library}</NavLink>
            <NavLink to="/citations">{t.checker}</NavLink>
            <NavLink to="/settings">{t.settings}</NavLink>
          </Sections>
        </nav>
        <button type="button" className="button quiet small" lang={tag(other)} onClick={switchLanguage}>
          {other === "zh" ? "中文" : "English"}
        </button>
        <IconButton
          icon={theme === "dark" ? Sun : Moon}
          label={theme === "dark" ? t.light : t.dark}
          onClick={() => setTheme(theme === "dark" ? "light" : "dark")}
        />
      </header>
      <main id="main" tabIndex={-1}>
        <Gate>
          <Outlet />
        </Gate>
      </main>
      <ScrollRestoration />
    </>
  );
}
