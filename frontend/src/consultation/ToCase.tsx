import { useMutation } from "@tanstack/react-query";
import { Gavel } from "lucide-react";
import { useNavigate } from "react-router";
import { api, body, byId, queryClient } from "../api/client";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Failure } from "../ui/states";

export function ToCase({ id }: { id: string }) {
  const t = useWords("consultation");
  const navigate = useNavigate();
  const drafting = useMutation({
    mutationFn: () => body(api.POST("/api/consultations/{id}/case", byId(id))),
    onSuccess: (made) => {
      void queryClient.invalidateQueries({ queryKey: ["own"] });
      return navigate(paths.ownCase(made.id));
    },
  });
  return (
    <>
      <Button
        look="small"
        icon={Gavel}
        title={t.toCaseHint}
        disabled={drafting.isPending}
        onClick={() => drafting.mutate()}
      >
        {t.toCase}
      </Button>
      <Failure error={drafting.error} />
    </>
  );
}
