import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body, byId } from "../api/client";
import { refreshHearings, remember } from "../api/queries";
import type { Schema } from "../api/types";
import { paths } from "../app/paths";

/** Forks a branch and goes to the new one. */
export function useFork(id: string) {
  const navigate = useNavigate();
  return useMutation({
    mutationFn: (order: Schema<"Fork">) => body(api.POST("/api/branches/{id}/fork", { ...byId(id), body: order })),
    onSuccess(fork) {
      remember(fork);
      void refreshHearings();
      void navigate(paths.branch(fork.id));
    },
  });
}
