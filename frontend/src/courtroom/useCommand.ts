import { useMutation } from "@tanstack/react-query";
import { api, body, byId } from "../api/client";
import { refreshBranch, remember } from "../api/queries";
import type { Branch, Schema } from "../api/types";

type Uncursored<Name extends "NewTurn" | "Rollback" | "AdviceRequest"> = Omit<Schema<Name>, "cursor">;

export type Command =
  | ({ route: "turns" } & Uncursored<"NewTurn">)
  | ({ route: "rollback" } & Uncursored<"Rollback">)
  | ({ route: "advice" } & Uncursored<"AdviceRequest">)
  | { route: "undo-rollback" | "end" | "resume" };

/** Sends a command at the cursor that the user is looking at. */
export function useCommand({ id, cursor }: Branch) {
  return useMutation({
    mutationFn: ({ route, ...order }: Command): Promise<Branch> =>
      body(api.POST(`/api/branches/{id}/${route}`, { ...byId(id), body: { ...order, cursor } })),
    onSuccess: remember,
    onError: () => void refreshBranch(id),
  });
}
