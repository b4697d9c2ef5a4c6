import { useMutation, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { ApiError, api, body, byId } from "../api/client";
import type { Schema } from "../api/types";
import { refreshOwn, type Visibility } from "./queries";

type Order = { files: File[] | Promise<File[]>; visibility: Visibility };

function send(id: string, file: File, visibility: Visibility) {
  const form = new FormData();
  form.set("files", file, file.name);
  form.set("visibility", visibility);
  return body(api.POST("/api/own-cases/{id}/files", { ...byId(id), body: { files: [] }, bodySerializer: () => form }));
}

/** Sends files one by one, so that a bad one costs no other. With no case yet, it begins one. */
export function useUpload(id: string | undefined, onAdded: (id: string) => void) {
  const [progress, setProgress] = useState({ done: 0, all: 0, name: "", target: "" });
  const [refused, setRefused] = useState<Schema<"Refused">[]>([]);
  const begun = useRef<string>(undefined);
  const upload = useMutation({
    async mutationFn({ files, visibility }: Order) {
      const all = (await files).toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
      setRefused([]);
      if (all.length === 0) return 0;
      const target = id ?? begun.current ?? (await body(api.POST("/api/own-cases", { body: {} }))).id;
      begun.current = target;
      try {
        for (const [done, file] of all.entries()) {
          setProgress({ done, all: all.length, name: file.name, target });
          const { refused = [] } = await send(target, file, visibility).catch((error: unknown) => {
            if (!(error instanceof ApiError && error.message)) throw error;
            return { refused: [{ name: file.name, reason: error.message }] };
          });
          setRefused((before) => [...before, ...refused]);
        }
      } finally {
        await refreshOwn();
        onAdded(target);
      }
      return all.length;
    },
  });
  const pages = useQuery({
    queryKey: ["uploading", progress],
    queryFn: () => body(api.GET("/api/own-cases/{id}/uploading", byId(progress.target))),
    enabled: upload.isPending && progress.target !== "",
    refetchInterval: 1000,
    gcTime: 0,
  }).data;
  return { upload, progress, pages, refused };
}

export type Uploading = ReturnType<typeof useUpload>;
