import { useState } from "react";
import type { Schema } from "../api/types";
import { useLeaveToSend } from "../checker/leave";
import { useWords } from "../preferences/words";
import { Check } from "../ui/fields";
import { KeyField, SaveRow } from "./controls";
import { type Settings, useSave } from "./queries";

export const SERVICE_KEYS = ["govinfo_api_key", "courtlistener_token", "congress_api_key", "qichacha_api_key"] as const;

export function LawServices({ settings }: { settings: Settings }) {
  const t = useWords("settings");
  const save = useSave();
  const [, answer] = useLeaveToSend();
  const [change, setChange] = useState<Schema<"SettingsChange">>({});
  const fixed = (name: string) => settings.from_environment.includes(name);
  const toggle = (name: "offline" | "send_citations" | "us_law_enable_lii_fallback") => ({
    checked: change[name] ?? settings[name] ?? false,
    disabled: fixed(name),
    onChange: () => setChange({ ...change, [name]: !(change[name] ?? settings[name]) }),
  });
  return (
    <form
      className="card stack"
      onChange={save.reset}
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(change, {
          onSuccess() {
            if ("send_citations" in change) answer(null);
            setChange({});
          },
        });
      }}
    >
      <Check {...toggle("offline")}>{t.offline}</Check>
      <div className="grid settings-fields">
        {SERVICE_KEYS.map((name) => (
          <KeyField
            key={name}
            label={t.services[name]}
            held={settings.service_keys.includes(name)}
            disabled={fixed(name)}
            value={change[name]}
            onChange={(key) => setChange({ ...change, [name]: key })}
          />
        ))}
      </div>
      <Check {...toggle("send_citations")}>{t.sendCitations}</Check>
      <Check {...toggle("us_law_enable_lii_fallback")}>{t.lii}</Check>
      <SaveRow save={save} />
    </form>
  );
}
