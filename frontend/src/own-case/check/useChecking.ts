import { useMutation } from "@tanstack/react-query";
import { createContext, use, useEffect } from "react";
import { useTyped } from "../../preferences/stored";
import type { CaseFile } from "../queries";
import type { Address, Draft } from "./edits";
import { keepUnsaved, type Saved, save, type Unsaved, unsavedKey } from "./saving";

const PAUSE_IN_TYPING = 600;

type Checking = {
  draft: Draft;
  files: CaseFile[];
  lang: string;
  set: (draft: Draft) => void;
  /** The item whose fields are shown. */
  open?: Address;
  show: (address?: Address) => void;
  remove: (address: Address) => void;
};

export const CheckingContext = createContext<Checking | null>(null);

export const useChecking = () => use(CheckingContext) as Checking;

/** The saved draft with what has been typed since, which is saved after a pause and on leaving. */
export function useSavedAsTyped(id: string, saved: Saved) {
  const [unsaved] = useTyped<Unsaved | null>(unsavedKey(id), null);
  const saving = useMutation({ mutationFn: (overwrite?: boolean) => save(id, overwrite) });
  const { mutate } = saving;
  const typed = unsaved?.draft;
  useEffect(() => {
    const timer = typed && setTimeout(() => mutate(false), PAUSE_IN_TYPING);
    return () => clearTimeout(timer);
  }, [typed, mutate]);
  useEffect(() => () => void save(id).catch(() => {}), [id]);
  const { standing: _, ...draft } = saved;
  return { draft: typed ?? draft, dirty: !!typed, saving, set: (next: Draft) => keepUnsaved(id, next) };
}
