import { Check } from "../ui/fields";
import { useWords } from "./words";

/** It is unticked each time that its dialog opens. */
export const WithPrivate = () => <Check name="private">{useWords().withPrivate}</Check>;

export const privateQuery = (fields: FormData) => ({ private: fields.has("private") });
