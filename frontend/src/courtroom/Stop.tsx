import { useMutation } from "@tanstack/react-query";
import { Square } from "lucide-react";
import { ApiError, api, body, byId } from "../api/client";
import { refreshBranch } from "../api/queries";
import { useWords } from "../preferences/words";
import { useModelIn } from "../settings/queries";
import { Button } from "../ui/Button";

/** A request that the user stopped has not failed. */
export const unlessStopped = (error: Error | null) =>
  error instanceof ApiError && error.code === "stopped" ? null : error;

/** Drops what a model is generating. The rules brain is done before anyone could press it. */
export function Stop({ branch }: { branch: string }) {
  const t = useWords("courtroom");
  const stop = useMutation({
    mutationFn: () => body(api.POST("/api/branches/{id}/stop", byId(branch))),
    onSettled: () => refreshBranch(branch),
  });
  if (!useModelIn()) return null;
  return (
    <Button look="small" icon={Square} disabled={stop.isPending} onClick={() => stop.mutate()}>
      {t.stop}
    </Button>
  );
}
