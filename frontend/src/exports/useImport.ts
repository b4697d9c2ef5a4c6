import { useMutation } from "@tanstack/react-query";
import { api, body } from "../api/client";
import { refreshHearings } from "../api/queries";

export const useImport = () =>
  useMutation({
    mutationFn: (file: File) =>
      body(
        api.POST("/api/hearings/import", {
          body: file.name,
          bodySerializer: () => file,
          headers: { "Content-Type": "application/octet-stream" },
        }),
      ),
    onSuccess: refreshHearings,
  });
