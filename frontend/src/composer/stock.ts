import type { Language, Schema } from "../api/types";

type Act = Schema<"Prompt">["act"];

/** What one click says on the record, in the language of the court. */
const SAID = {
  en: {
    rest: "Nothing further, Your Honor.",
    formality: "Nothing to raise, Your Honor. We are ready.",
    challenge: "No objection, Your Honor.",
    examine: "No further questions, Your Honor.",
    objection: (ground: string) => `Objection, Your Honor: ${ground.toLowerCase()}.`,
  },
  zh: {
    rest: "没有其他意见了。",
    formality: "听清了，没有异议。",
    challenge: "没有异议。",
    examine: "没有其他问题了。",
    objection: (ground: string) => `反对，${ground}。`,
  },
};

export const nothingFurther = (language: Language, act: Act) =>
  SAID[language][act === "formality" || act === "challenge" || act === "examine" ? act : "rest"];

export const objection = (language: Language, ground: string) => SAID[language].objection(ground);
