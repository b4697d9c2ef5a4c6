import { useQuery } from "@tanstack/react-query";
import { useWords } from "../preferences/words";
import { templatesQuery } from "./queries";

/** The title of each procedure, by its id. A jury trial uses the causes of action of a bench trial, so no template names it. */
export function useProcedures(enabled = true): Record<string, string> {
  const { juryTrials } = useWords("own-case");
  const templates = useQuery({ ...templatesQuery, enabled }).data ?? [];
  const titles = {
    ...juryTrials,
    ...Object.fromEntries(templates.map((each) => [each.procedure, each.procedure_title])),
  };
  return Object.fromEntries(Object.entries(titles).sort(([one], [other]) => one.localeCompare(other)));
}
