import { tagOf, useLanguage } from "../preferences/language";
import { translate } from "./translate";

export function Reason({ reason }: { reason: string }) {
  const { text } = translate(reason, useLanguage()[0]);
  return (
    <span lang={tagOf(text)}>
      {text.split(/`([^`]+)`/).map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
    </span>
  );
}
