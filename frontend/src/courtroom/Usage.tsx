import * as Popover from "@radix-ui/react-popover";
import { useQuery } from "@tanstack/react-query";
import { Gauge } from "lucide-react";
import { useEffect } from "react";
import { Link } from "react-router";
import { api, body, byId } from "../api/client";
import type { Branch } from "../api/types";
import { paths } from "../app/paths";
import { tag, useFormats, useLanguage } from "../preferences/language";
import { useWords } from "../preferences/words";
import { useModelIn } from "../settings/queries";
import { Button } from "../ui/Button";

function Meter({ name, used, cap, show }: { name: string; used: number; cap: number; show: (n: number) => string }) {
  const t = useWords("courtroom");
  return (
    <label className="stack tight figures">
      <span className="row spread">
        <strong>{name}</strong> {t.ofCap({ used: show(used), cap: show(cap) })}
      </span>
      <progress value={used} max={cap} />
    </label>
  );
}

/** What the hearing has spent on models, against its caps. */
export function Usage({ branch }: { branch: Branch }) {
  const t = useWords("courtroom");
  const { number } = useFormats();
  const locale = tag(useLanguage()[0]);
  const inUse = useModelIn();
  const { data: usage, refetch } = useQuery({
    queryKey: ["usage", branch.hearing],
    queryFn: () => body(api.GET("/api/hearings/{id}/usage", byId(branch.hearing))),
  });
  useEffect(() => {
    if (inUse) void refetch();
  }, [inUse, branch.cursor, branch.paused, branch.advice.length, refetch]);

  const tokens = usage ? usage.input_tokens + usage.output_tokens : 0;
  if (!usage || !(inUse || tokens > 0)) return null;
  const dollars = (amount: number) => amount.toLocaleString(locale, { style: "currency", currency: "USD" });
  const short = (count: number) => count.toLocaleString(locale, { notation: "compact" });
  const priced = usage.cost > 0 || !usage.unpriced;
  return (
    <Popover.Root onOpenChange={() => void refetch()}>
      <Popover.Trigger asChild>
        <Button look="small quiet figures usage" icon={Gauge} title={t.usage}>
          {priced
            ? `${t.tokenCount({ count: short(tokens) })} · ${t.ofCap({ used: dollars(usage.cost), cap: dollars(usage.max_cost) })}`
            : t.tokenCount({ count: t.ofCap({ used: short(tokens), cap: short(usage.max_tokens) }) })}
        </Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="popover padded stack small"
          sideOffset={4}
          collisionPadding={8}
          aria-label={t.usage}
        >
          <Meter name={t.tokens} used={tokens} cap={usage.max_tokens} show={number} />
          {priced && <Meter name={t.cost} used={usage.cost} cap={usage.max_cost} show={dollars} />}
          <p className="muted fine">
            {t.usageLead} {usage.unpriced && t.unpriced}
          </p>
          <Link to={paths.settings(branch.id)}>{t.changeCaps}</Link>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
