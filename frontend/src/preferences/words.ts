import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import type { Language } from "../api/types";
import { tag, useLanguage } from "./language";
import type { Catalogue, Value } from "./words.gen";

const FILES = import.meta.glob<string>("../../../moot_base/locales/*/{web/*,fields}.ftl", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** A turn's number or a year must not be grouped in thousands. */
function argument(value: Value, language: Language) {
  if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
  return typeof value === "string" ? value : new Intl.ListFormat(tag(language)).format(value);
}

function compiled(area: string, language: Language) {
  const path = `../../../moot_base/locales/${language}`;
  const resource = new FluentResource(FILES[`${path}/web/${area}.ftl`] ?? FILES[`${path}/${area}.ftl`] ?? "");
  const bundle = new FluentBundle(tag(language), { useIsolating: false });
  bundle.addResource(resource);
  const entries = resource.body.map(({ id, value, attributes }) => {
    if (value === null) {
      return [id, Object.fromEntries(Object.entries(attributes).map(([at, each]) => [at, bundle.formatPattern(each)]))];
    }
    const say = (values: Record<string, Value>) =>
      bundle.formatPattern(
        value,
        Object.fromEntries(Object.entries(values).map(([name, each]) => [name, argument(each, language)])),
      );
    return [id, JSON.stringify(value).includes('"type":"var"') ? say : say({})];
  });
  return Object.fromEntries(entries);
}

const made = new Map<string, unknown>();

/** One file of the catalogue. A message is a string, a function of its variables, or a record of its attributes. */
export function wordsOf<Area extends keyof Catalogue>(area: Area, language: Language) {
  const key = `${language}/${area}`;
  if (!made.has(key)) made.set(key, compiled(area, language));
  return made.get(key) as Catalogue[Area];
}

export const useWords = <Area extends keyof Catalogue>(area: Area) => wordsOf(area, useLanguage()[0]);
