import { useMutation } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body } from "../api/client";
import { refreshHearings, remember } from "../api/queries";
import type { Schema } from "../api/types";
import { useIdempotencyKey } from "../api/useIdempotencyKey";
import { paths } from "../app/paths";

/** Forks a branch and goes to the new one. */
export function useFork(id: string) {
  const navigate = useNavigate();
  const once = useIdempotencyKey();
  return useMutation({
    mutationFn: (order: Schema<"Fork">) =>
      body(api.POST("/api/branches/{id}/fork", { params: { path: { id }, header: once(order) }, body: order })),
    onSuccess(fork) {
      remember(fork);
      void refreshHearings();
      void navigate(paths.branch(fork.id));
    },
  });
}
