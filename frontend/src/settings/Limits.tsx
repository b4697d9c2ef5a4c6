import { useWords } from "../preferences/words";
import { Check, Field } from "../ui/fields";
import { SaveRow } from "./controls";
import { type Settings, useSave } from "./queries";

const NUMBERS = {
  max_cost: { min: 0.01, step: "any" },
  max_tokens: { min: 1, max: 10 ** 12 },
  model_timeout: { min: 1, max: 3600, step: "any" },
  max_reply_tokens: { min: 256, max: 10 ** 6 },
  ollama_context: { min: 4096, max: 10 ** 7 },
};

export function Limits({ settings }: { settings: Settings }) {
  const t = useWords("settings");
  const save = useSave();
  const names = Object.keys(NUMBERS) as (keyof typeof NUMBERS)[];
  const fixed = (name: string) => settings.from_environment.includes(name);
  return (
    <form
      className="card stack"
      onChange={save.reset}
      onSubmit={(event) => {
        event.preventDefault();
        const fields = new FormData(event.currentTarget);
        const values = {
          ...Object.fromEntries(names.map((name) => [name, Number(fields.get(name))])),
          tool_calls: fields.has("json") ? "json" : "native",
          memory_embeddings: fields.has("embeddings"),
        };
        save.mutate(Object.fromEntries(Object.entries(values).filter(([name]) => !fixed(name))));
      }}
    >
      <div className="grid setup">
        {names.map((name) => (
          <Field key={name} label={t.limit[name]}>
            <input
              name={name}
              type="number"
              required
              disabled={fixed(name)}
              defaultValue={settings[name]}
              {...NUMBERS[name]}
            />
          </Field>
        ))}
      </div>
      <Check name="json" disabled={fixed("tool_calls")} defaultChecked={settings.tool_calls === "json"}>
        {t.jsonActions}
      </Check>
      <Check name="embeddings" disabled={fixed("memory_embeddings")} defaultChecked={settings.memory_embeddings}>
        {t.embeddings}
      </Check>
      <SaveRow save={save} />
    </form>
  );
}
