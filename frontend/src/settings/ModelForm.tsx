import { useMutation } from "@tanstack/react-query";
import { PlugZap } from "lucide-react";
import { useId, useState } from "react";
import { ApiError, api, body } from "../api/client";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, filled } from "../ui/fields";
import { Notice, Waiting } from "../ui/states";
import { KeyField, Refused, SaveRow } from "./controls";
import { FindModels } from "./FindModels";
import {
  type Choice,
  choiceOf,
  endpointOf,
  PROVIDERS,
  type ProviderId,
  providerOf,
  type Region,
  sameDoor,
} from "./providers";
import { type Seat, type Settings, useSave } from "./queries";

/** The default model or, with `seat`, that seat's own. */
export function ModelForm({ settings, seat }: { settings: Settings; seat?: Seat }) {
  const t = useWords("settings");
  const suggestions = useId();
  const own = settings.seats.find((each) => each.seat === seat);
  const saved = own ?? settings;
  const unset = seat ? "default" : "rules";
  const [choice, setChoice] = useState(() => choiceOf(saved, unset));
  const [key, setKey] = useState<string | null>();
  const provider = providerOf(choice);
  const endpoint = endpointOf(choice, unset);
  const change = { ...endpoint, api_key: provider ? key : null };
  const fixed = (name: string) => settings.from_environment.includes(seat ? "seats" : name);
  const shared =
    seat && settings.has_key && sameDoor({ ...endpoint, api_base: endpoint.api_base ?? settings.api_base }, settings);

  const save = useSave();
  const trial = useMutation({
    mutationFn: () => body(api.POST("/api/settings/test", { body: { ...change, seat } })),
  });
  const edit = (part: Partial<Choice>) => setChoice({ ...choice, ...part });
  // A key typed for one provider must not be sent to the next.
  const choose = (id: Choice["provider"]) => {
    edit({ provider: id, name: providerOf({ ...choice, provider: id })?.models[0] ?? "", address: "" });
    setKey(undefined);
  };
  const locked = fixed("model") || fixed("api_base");

  const [asking, setAsking] = useState(false);
  function send(api_key: string | null | undefined) {
    const own = fixed("api_key") ? endpoint : { ...endpoint, api_key };
    setAsking(false);
    save.mutate(seat ? { seats: { [seat]: own } } : own, {
      onSuccess: () => setKey(undefined),
      onError(error) {
        if (!(error instanceof ApiError && error.code === "key_not_carried") || fixed("api_key")) return;
        save.reset();
        setAsking(true);
      },
    });
  }

  return (
    <>
      <form
        className="stack"
        aria-label={seat ? t.seats[seat] : t.model}
        onChange={() => {
          save.reset();
          trial.reset();
        }}
        onSubmit={(event) => {
          event.preventDefault();
          if (!provider && saved.has_key && !fixed("api_key")) setAsking(true);
          else send(change.api_key);
        }}
      >
        <div className="grid settings-fields">
          <Field label={t.provider}>
            <select
              value={choice.provider}
              disabled={locked}
              onChange={({ target }) => choose(target.value as Choice["provider"])}
            >
              {seat && <option value="default">{t.asDefault}</option>}
              <option value="rules">{t.noModel}</option>
              {(Object.keys(PROVIDERS) as ProviderId[]).map((id) => (
                <option key={id} value={id}>
                  {t.providers[id]}
                </option>
              ))}
            </select>
          </Field>
          {provider && (
            <>
              <Field label={t.name} hint={choice.provider === "other" ? t.nameHint : undefined}>
                <input
                  required
                  list={suggestions}
                  spellCheck={false}
                  autoCapitalize="off"
                  disabled={fixed("model")}
                  value={choice.name}
                  onChange={({ target }) => edit({ name: target.value })}
                />
              </Field>
              <datalist id={suggestions}>
                {provider.models.map((name) => (
                  <option key={name} value={name} />
                ))}
              </datalist>
              {provider.regions && (
                <Field label={t.region} hint={t.regionHint}>
                  <select
                    disabled={fixed("api_base")}
                    value={choice.address}
                    onChange={({ target }) => edit({ address: target.value })}
                  >
                    {Object.entries(provider.regions).map(([region, address]) => (
                      <option key={region} value={address}>
                        {t.regions[region as Region]}
                      </option>
                    ))}
                    {!Object.values(provider.regions).includes(choice.address) && (
                      <option value={choice.address}>{t.regions.other}</option>
                    )}
                  </select>
                </Field>
              )}
              {provider.address && (
                <Field label={t.address} hint={provider.address === "optional" ? t.addressOptional : undefined}>
                  <input
                    type="url"
                    required={provider.address === "needed"}
                    placeholder={provider.address === "needed" ? "http://127.0.0.1:8080/v1" : undefined}
                    disabled={fixed("api_base")}
                    value={choice.address}
                    onChange={({ target }) => edit({ address: target.value })}
                  />
                </Field>
              )}
              <KeyField
                label={t.key}
                hint={shared ? t.keyShared : t.keyHint}
                held={saved.has_key && sameDoor(endpoint, saved)}
                disabled={fixed("api_key")}
                value={key}
                onChange={setKey}
              />
            </>
          )}
        </div>
        {!locked && (
          <FindModels
            onChoose={(found) => {
              setChoice(choiceOf(found, unset));
              setKey(undefined);
              save.reset();
              trial.reset();
            }}
          />
        )}
        {provider && <p className="muted small">{own ? t.receives({ what: own.sent }) : t.receivesAll}</p>}
        <SaveRow save={save} disabled={fixed("model") && fixed("api_key")}>
          {provider && (
            <Button
              icon={PlugZap}
              disabled={trial.isPending}
              title={t.testHint}
              onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && trial.mutate()}
            >
              {t.test}
            </Button>
          )}
        </SaveRow>
        {trial.isPending && <Waiting>{t.testing}</Waiting>}
        {trial.data && (
          <Notice tone={trial.data.ok ? "good" : "bad"}>
            <Reason reason={trial.data.detail} />
          </Notice>
        )}
        <Refused error={save.error ? null : trial.error} />
      </form>
      {asking && (
        <Dialog
          title={t.dropKeyTitle}
          description={provider ? t.dropKeyLead : t.dropKeyUnused}
          confirm={t.dropKey}
          onConfirm={(fields) => send(filled(fields, "key") ?? null)}
          onClose={() => setAsking(false)}
        >
          {provider && (
            <Field label={t.newKey} hint={t.newKeyHint}>
              <input name="key" type="password" autoComplete="new-password" />
            </Field>
          )}
        </Dialog>
      )}
    </>
  );
}
