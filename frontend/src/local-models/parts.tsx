import { useWords } from "../preferences/words";
import "./local-models.css";
import { useIsAdmin } from "../account/me";
import { useFormats } from "../preferences/language";
import { Button } from "../ui/Button";
import { Failure } from "../ui/states";
import { type Reading, useFetchModels } from "./queries";

export function Progress({ of, label }: { of: Pick<Reading, "done" | "total">[]; label?: string }) {
  const t = useWords("local-models");
  const { number } = useFormats();
  const megabytes = (key: "done" | "total") => Math.floor(of.reduce((sum, each) => sum + each[key], 0) / 1e6);
  const [done, total] = [megabytes("done"), megabytes("total")];
  return (
    // A screen reader would otherwise read out every change of the figure.
    <div className="models-progress" aria-live="off">
      <progress value={done} max={total} aria-label={label ?? t.title} />
      <span>{t.amount({ done: number(done), total: number(total) })}</span>
    </div>
  );
}

type Props = { reading: Reading; offline: boolean };

/** Why the models are not here, and who can change that. */
export function Obstacle({ reading, offline }: Props) {
  const t = useWords("local-models");
  const admin = useIsAdmin();
  if (reading.state !== "absent" && reading.state !== "failed") return null;
  const cause = reading.cause ?? (offline ? "offline" : null);
  return [cause && t.causes[cause], !admin && t.askAdmin].filter(Boolean).join(" ");
}

export const useMayFetch = ({ reading, offline }: Props) =>
  useIsAdmin() && (reading.state === "failed" || (reading.state === "absent" && !offline));

export function FetchButton({ reading, all }: { reading: Reading; all?: boolean }) {
  const t = useWords("local-models");
  const start = useFetchModels();
  return (
    <>
      <Button look="small" disabled={start.isPending} onClick={() => start.mutate(all ? undefined : reading.language)}>
        {reading.state === "failed" ? t.retry : t.download}
      </Button>
      <Failure error={start.error} />
    </>
  );
}
