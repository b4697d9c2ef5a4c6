import { createContext, use } from "react";
import type { Schema } from "../api/types";
import type { Entry, Path } from "./tree";

type Editing = {
  data: Entry;
  lang: string;
  hiddenSide: string | null;
  problems: Schema<"Located">[];
  /** The place that the user last asked to be taken to. Whatever holds it opens. */
  wanted: Path;
  set: (path: Path, value: unknown) => void;
  show: (path: Path) => void;
};

export const EditingContext = createContext<Editing | null>(null);

export const useEditing = () => use(EditingContext) as Editing;
