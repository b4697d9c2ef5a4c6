import { useEffect } from "react";
import { useWords } from "../preferences/words";
import type { Catalogue } from "../preferences/words.gen";

/** What is wrong with a field, in the sentence that the server would use. */
function problemOf({ validity, type, min, max, minLength, step }: HTMLInputElement, t: Catalogue["fields"]) {
  if (validity.badInput) return t[type === "date" ? "field-date-incomplete" : "field-number"];
  if (validity.valueMissing) return t[/radio|checkbox/.test(type) ? "field-choice-needed" : "field-required"];
  if (validity.rangeUnderflow) return t["field-at-least"]({ limit: min });
  if (validity.rangeOverflow) return t["field-at-most"]({ limit: max });
  if (validity.tooShort) return t["field-too-short"]({ limit: minLength });
  if (validity.stepMismatch && !step) return t["field-whole-number"];
  if (validity.typeMismatch && type === "url") return t["field-address"];
}

/** A browser refuses a form in its own language. This has it do so in the one that was chosen. */
export function useConstraints() {
  const t = useWords("fields");
  useEffect(() => {
    const worded = new Set<HTMLInputElement>();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const word = ({ target }: Event) => {
      const field = target as HTMLInputElement;
      const said = problemOf(field, t);
      if (!said) return;
      field.setCustomValidity(said);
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
  }, [t]);
}
