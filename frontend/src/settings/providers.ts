import type { Schema } from "../api/types";

type Provider = {
  /** The start of a litellm name. */
  prefix: string;
  /** Suggestions from litellm's price list. The first is taken unless another is typed. */
  models: string[];
  address?: "needed" | "optional";
  /** A key works only in its own region. The empty address is the provider's usual one. */
  regions?: Partial<Record<Region, string>>;
};

export type Region = "china" | "singapore" | "international";

export const PROVIDERS = {
  anthropic: { prefix: "anthropic/", models: ["claude-sonnet-5-5", "claude-haiku-5-5", "claude-opus-5-5"] },
  openai: { prefix: "openai/", models: ["gpt-5.4", "gpt-5.4-mini", "gpt-5.5"] },
  gemini: { prefix: "gemini/", models: ["gemini-flash-latest", "gemini-pro-latest"] },
  deepseek: { prefix: "deepseek/", models: ["deepseek-v4-pro", "deepseek-v4-flash"] },
  dashscope: {
    prefix: "dashscope/",
    models: ["qwen-plus", "qwen-max"],
    address: "optional",
    regions: { china: "", singapore: "https://dashscope-intl.aliyuncs.com/compatible-mode/v1" },
  },
  moonshot: {
    prefix: "moonshot/",
    models: ["kimi-k3", "kimi-k2.6"],
    address: "optional",
    regions: { international: "", china: "https://api.moonshot.cn/v1" },
  },
  ollama: { prefix: "ollama_chat/", models: [], address: "optional" },
  compatible: { prefix: "openai/", models: [], address: "needed" },
  other: { prefix: "", models: [], address: "optional" },
} satisfies Record<string, Provider>;

export type ProviderId = keyof typeof PROVIDERS;

/** An endpoint as the form holds it. `default` is for a seat that has no model of its own. */
export type Choice = { provider: ProviderId | "rules" | "default"; name: string; address: string };

type Endpoint = Pick<Schema<"SeatShown">, "model" | "api_base">;

export const providerOf = ({ provider }: Choice): Provider | undefined =>
  provider === "rules" || provider === "default" ? undefined : PROVIDERS[provider];

export function choiceOf({ model, api_base }: Endpoint, unset: "rules" | "default"): Choice {
  if (!model || model === "rules") return { provider: model ? "rules" : unset, name: "", address: "" };
  const fits = ({ prefix, address }: Provider) =>
    model.startsWith(prefix) && (api_base ? address !== undefined : address !== "needed");
  const provider = (Object.keys(PROVIDERS) as ProviderId[]).find((id) => fits(PROVIDERS[id])) ?? "other";
  return { provider, name: model.slice(PROVIDERS[provider].prefix.length), address: api_base ?? "" };
}

export function endpointOf(choice: Choice, unset: "rules" | "default"): Endpoint {
  const provider = providerOf(choice);
  if (!provider) return { model: choice.provider === unset ? null : "rules", api_base: null };
  const name = choice.name.trim();
  return {
    model: name.startsWith(provider.prefix) ? name : provider.prefix + name,
    api_base: choice.address.trim() || null,
  };
}

const serverOf = ({ api_base }: Endpoint) => api_base?.toLowerCase().split("/", 3).join("/");

/** Moot keeps a key only for the provider and server that it was given for. */
export const sameDoor = (a: Endpoint, b: Endpoint) =>
  serverOf(a) === serverOf(b) && a.model?.split("/")[0] === b.model?.split("/")[0];
