import { useEffect } from "react";
import { api, byId } from "../api/client";

/** Has the server begin on a case's papers while the user is still choosing. If it cannot, the hearing reads them. */
export function useReadAhead(id: string) {
  useEffect(() => {
    api.POST("/api/cases/{id}/reading", byId(id)).catch(() => {});
  }, [id]);
}
