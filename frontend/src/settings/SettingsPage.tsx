import { useWords } from "../preferences/words";
import "./settings.css";
import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import { useIsAdmin } from "../account/me";
import { BackToCourt } from "../app/BackToCourt";
import { ReadingSection } from "../local-models/ReadingSection";
import { Badge } from "../ui/Badge";
import { Page, Section } from "../ui/Page";
import { Folder } from "../ui/papers";
import { Loaded, Notice } from "../ui/states";
import { LawServices, SERVICE_KEYS } from "./LawServices";
import { Limits } from "./Limits";
import { ModelForm } from "./ModelForm";
import { type Settings, settingsQuery } from "./queries";
import { Recipients } from "./Recipients";

const UNPREFIXED: string[] = [...SERVICE_KEYS, "us_law_enable_lii_fallback"];

const variable = (name: string) => `${UNPREFIXED.includes(name) ? "" : "MOOT_"}${name.toUpperCase()}`;

function Forms({ settings }: { settings: Settings }) {
  const t = useWords("settings");
  return (
    <div className="with-aside">
      <div className="stack loose">
        {settings.from_environment.length > 0 && (
          <Notice>{t.fixed({ names: settings.from_environment.map(variable).join(", ") })}</Notice>
        )}
        <Section title={t.model} lead={t.modelLead}>
          <div className="card">
            <ModelForm settings={settings} />
          </div>
        </Section>
        <Section title={t.bySeat} lead={t.bySeatLead}>
          <div className="stack tight">
            {settings.seats.map(({ seat, model, in_use }) => (
              <Folder
                key={seat}
                title={<strong>{t.seats[seat]}</strong>}
                status={<Badge tone={model ? "info" : "plain"}>{in_use ?? t.rules}</Badge>}
              >
                <ModelForm settings={settings} seat={seat} />
              </Folder>
            ))}
          </div>
        </Section>
        <ReadingSection />
        <Section title={t.limits} lead={t.limitsLead}>
          <Limits settings={settings} />
        </Section>
        <Section title={t.law} lead={t.lawLead}>
          <LawServices settings={settings} />
        </Section>
      </div>
      <Section title={t.recipients} lead={t.recipientsLead}>
        <Recipients settings={settings} />
      </Section>
    </div>
  );
}

/** For someone who cannot change them: what the settings mean for their own words. */
function InForce({ settings }: { settings: Settings }) {
  const t = useWords("settings");
  return (
    <>
      <Notice>{t.adminOnly}</Notice>
      <Section title={t.recipients} lead={t.recipientsLead}>
        <Recipients settings={settings} />
      </Section>
    </>
  );
}

export function SettingsPage() {
  const t = useWords("settings");
  const from = useSearchParams()[0].get("branch");
  const settings = useQuery(settingsQuery);
  const Shown = useIsAdmin() ? Forms : InForce;
  return (
    <Page title={t.title} actions={from && <BackToCourt branch={encodeURIComponent(from)} />}>
      <Loaded query={settings}>{(data) => <Shown settings={data} />}</Loaded>
    </Page>
  );
}
