import { useMutation } from "@tanstack/react-query";
import { api, body, queryClient } from "../api/client";
import { draftQuery, settling } from "./check/saving";
import { type CaseFile, refreshOwn, type Visibility } from "./queries";

export type Marking = { files: CaseFile[]; visibility: Visibility; discard?: boolean };

export function useMark(id: string) {
  return useMutation({
    async mutationFn({ files, visibility, discard }: Marking) {
      for (const file of files) {
        const params = { path: { id, file: file.id }, query: { discard } };
        const mark = () => body(api.PATCH("/api/own-cases/{id}/files/{file}", { params, body: { visibility } }));
        await (visibility === "public" ? mark() : settling(id, mark));
      }
    },
    onSettled: () => Promise.all([refreshOwn(), queryClient.invalidateQueries(draftQuery(id))]),
  });
}
