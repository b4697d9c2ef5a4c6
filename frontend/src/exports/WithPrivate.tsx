import { useWords } from "../preferences/words";
import { Check } from "../ui/fields";

/** It is unticked each time that its dialog opens. */
export const WithPrivate = () => <Check name="private">{useWords("exports").withPrivate}</Check>;

export const privateQuery = (fields: FormData) => ({ private: fields.has("private") });
