import { useEffect } from "react";
import { useLanguage } from "../preferences/language";
import { translate } from "./translate";

/** What is wrong with a field, in the sentence that the server would use. */
function complaint({ validity, type, min, max, minLength, step }: HTMLInputElement) {
  if (validity.badInput) {
    return type === "date" ? "This date is incomplete, or does not exist." : "This should be a number.";
  }
  if (validity.valueMissing) return /radio|checkbox/.test(type) ? "Make a choice here." : "This field is required.";
  if (validity.rangeUnderflow) return `This must be at least ${min}.`;
  if (validity.rangeOverflow) return `This can be at most ${max}.`;
  if (validity.tooShort) return `This needs at least ${minLength} characters.`;
  if (validity.stepMismatch && !step) return "This should be a whole number.";
  if (validity.typeMismatch && type === "url") return "Give a whole address, beginning with http:// or https://.";
}

/** A browser refuses a form in its own language. This has it do so in the one that was chosen. */
export function useConstraints() {
  const [language] = useLanguage();
  useEffect(() => {
    const worded = new Set<HTMLInputElement>();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const word = ({ target }: Event) => {
      const field = target as HTMLInputElement;
      const said = complaint(field);
      if (!said) return;
      field.setCustomValidity(translate(said, language).text);
      worded.add(field);
    };
    // A field stays invalid while it has a message, so each is dropped before the form can be sent again.
    const drop = () => {
      for (const field of worded) field.setCustomValidity("");
      worded.clear();
    };
    addEventListener("invalid", word, options);
    for (const name of ["input", "keydown", "click"]) addEventListener(name, drop, options);
    return () => {
      listening.abort();
      drop();
    };
  }, [language]);
}
