import type { Language, Schema } from "../api/types";

type Act = Schema<"Prompt">["act"];

/** What one click says on the record, in the language of the court. */
const SAID = {
  en: {
    rest: "Nothing further, Your Honor.",
    formality: "Nothing to raise, Your Honor. We are ready.",
    challenge: "No objection, Your Honor.",
    examine: "No further questions, Your Honor.",
  },
  zh: {
    rest: "没有其他意见了。",
    formality: "听清了，没有异议。",
    challenge: "没有异议。",
    examine: "没有其他问题了。",
  },
};

export const nothingFurther = (language: Language, act: Act) =>
  SAID[language][act === "formality" || act === "challenge" || act === "examine" ? act : "rest"];
