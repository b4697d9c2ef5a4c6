import { useEffect, useEffectEvent, useRef } from "react";
import type { Language } from "../api/types";
import { stored, useStored } from "./stored";

const ofBrowser = (): Language => (navigator.language.startsWith("zh") ? "zh" : "en");

export const chosenLanguage = () => stored("language", ofBrowser());

export const useLanguage = () => useStored("language", ofBrowser());

/** For a reply that the server has worded and that no query holds, which must be asked for again. */
export function useOnLanguageChange(ask: () => unknown) {
  const [language] = useLanguage();
  const seen = useRef(language);
  const changed = useEffectEvent(ask);
  useEffect(() => {
    if (seen.current !== language) changed();
    seen.current = language;
  }, [language]);
}

/** The value for a `lang` attribute or for `Intl`. */
export const tag = (language: Language) => (language === "zh" ? "zh-CN" : "en");

/** For text that comes with no declared language. */
export const tagOf = (text: string) => tag(/\p{Script=Han}/u.test(text) ? "zh" : "en");

const HAN = /\p{Script=Han}/gu;

/** The language of most of a text. A few Chinese words must not give an English brief Chinese punctuation. */
export const mainTagOf = (text: string) =>
  (text.match(HAN)?.length ?? 0) > (text.match(/[A-Za-z]{2,}/g)?.length ?? 0) ? tag("zh") : tag("en");

export function useFormats() {
  const locale = tag(useLanguage()[0]);
  return {
    moment: (iso: string) => new Date(iso).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    day: (iso: string) => new Date(iso).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" }),
    number: (value: number) => value.toLocaleString(locale, { maximumFractionDigits: 2 }),
    percent: (share: number) => share.toLocaleString(locale, { style: "percent" }),
  };
}

export const money = (amount: number, language: Language) =>
  amount.toLocaleString(tag(language), {
    style: "currency",
    currency: language === "zh" ? "CNY" : "USD",
    minimumFractionDigits: Number.isInteger(amount) ? 0 : 2,
  });
