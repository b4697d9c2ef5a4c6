import { api, body } from "../api/client";
import type { Branch } from "../api/types";

export const documentIn = ({ id }: Branch, file: string) =>
  body(api.GET("/api/branches/{id}/document", { params: { path: { id }, query: { file } } }));
