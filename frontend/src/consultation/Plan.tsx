import { LoaderCircle } from "lucide-react";
import { mainTagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Badge } from "../ui/Badge";
import { Calls, Fold, type Place } from "./Calls";
import { Prose } from "./Prose";
import type { Exchange } from "./queries";

const TONES = { waiting: "plain", running: "info", done: "good", incomplete: "warn" } as const;

export function Plan({ place, exchange: { steps, calls, plan_fallback } }: { place: Place; exchange: Exchange }) {
  const t = useWords("consultation");
  return (
    <div className="plan stack tight">
      <h3 className="eyebrow" aria-live="polite">
        {t.plan({ done: steps.filter(({ status }) => status === "done").length, all: steps.length })}
      </h3>
      {plan_fallback && (
        <p className="muted small">
          {t.planByRules} <Reason reason={plan_fallback} />
        </p>
      )}
      <ol className="stack tight">
        {steps.map((step) => {
          const own = calls.filter((call) => call.step === step.id);
          const notes = [
            step.replaces && t.replaces({ step: step.replaces }),
            step.needs.length > 0 && t.needs({ steps: step.needs }),
          ];
          const title = (
            <>
              <span>
                <span lang={mainTagOf(step.title)}>
                  {step.id}. {step.title}
                </span>{" "}
                <span className="muted">{notes.filter(Boolean).join(" · ")}</span>
                {step.lacking && (
                  <span className="lacking">
                    <Reason reason={step.lacking} />
                  </span>
                )}
              </span>
              <Badge tone={TONES[step.status]}>
                {step.status === "running" && <LoaderCircle className="spin" />}
                {t.steps[step.status]}
              </Badge>
            </>
          );
          return (
            <li key={step.id} data-status={step.status}>
              <Fold title={title}>
                {step.findings && <Prose text={step.findings} citations={step.citations} />}
                {own.length > 0 && <Calls place={place} calls={own} />}
                {!step.findings && own.length === 0 && <p className="muted small">{t.nothingYet}</p>}
              </Fold>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
