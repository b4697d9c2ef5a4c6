import { useQuery } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { tag, useLanguage } from "../preferences/language";
import { useWords } from "../preferences/words";

/** What a whole hearing is likely to spend on models. Without one, nothing is shown. */
export function CostEstimate({ auto }: { auto: boolean }) {
  const t = useWords("home");
  const locale = tag(useLanguage()[0]);
  const { data } = useQuery({
    queryKey: ["estimate", auto],
    queryFn: () => body(api.GET("/api/settings/estimate", { params: { query: { auto } } })),
    gcTime: 0,
  });
  if (!data?.tokens) return null;
  const tokens = data.tokens.toLocaleString(locale, { notation: "compact", maximumSignificantDigits: 2 });
  const cost = data.cost.toLocaleString(locale, { style: "currency", currency: "USD" });
  return (
    <p className="muted small">
      {data.cost === 0
        ? t.estimateTokens({ tokens })
        : t[data.unpriced ? "estimatePartly" : "estimatePriced"]({ tokens, cost })}
    </p>
  );
}
