import { useQuery } from "@tanstack/react-query";
import { useWords } from "../preferences/words";
import { templatesQuery } from "./queries";

/** The title of each procedure, by its id. No template names a jury trial or a PRC appeal. */
export function useProcedures(enabled = true): Record<string, string> {
  const { otherProcedures } = useWords("own-case");
  const templates = useQuery({ ...templatesQuery, enabled }).data ?? [];
  const titles = {
    ...otherProcedures,
    ...Object.fromEntries(templates.map((each) => [each.procedure, each.procedure_title])),
  };
  return Object.fromEntries(Object.entries(titles).sort(([one], [other]) => one.localeCompare(other)));
}
