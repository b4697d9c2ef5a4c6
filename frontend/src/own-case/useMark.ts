import { useMutation } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { type CaseFile, refreshOwn, type Visibility } from "./queries";
import { forgetPaper } from "./useForm";

export type Marking = { files: CaseFile[]; visibility: Visibility; discard?: boolean };

export function useMark(id: string) {
  return useMutation({
    async mutationFn({ files, visibility, discard }: Marking) {
      for (const file of files) {
        const params = { path: { id, file: file.id }, query: { discard } };
        await body(api.PATCH("/api/own-cases/{id}/files/{file}", { params, body: { visibility } }));
        if (visibility !== "public") forgetPaper(id, file);
      }
    },
    onSettled: refreshOwn,
  });
}
