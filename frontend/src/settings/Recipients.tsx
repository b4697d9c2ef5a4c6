import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import type { Settings } from "./queries";

export function Recipients({ settings: { recipients } }: { settings: Settings }) {
  const t = useWords("settings");
  if (recipients.length === 0) return <p className="card">{t.nothingLeaves}</p>;
  return (
    <ul className="card ruled">
      {recipients.map(({ to, leaves_machine, what }) => (
        <li key={to} className="stack tight">
          <div className="row top spread">
            <h3>{to}</h3>
            <Badge tone={leaves_machine ? "warn" : "good"}>{leaves_machine ? t.leaves : t.stays}</Badge>
          </div>
          <ul className="bullets small">
            {what.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          {!leaves_machine && <p className="muted fine">{t.staysHint}</p>}
        </li>
      ))}
    </ul>
  );
}
