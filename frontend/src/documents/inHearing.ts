import { api, body } from "../api/client";
import type { Branch } from "../api/types";

export const documentIn = (branch: Branch, file: string) =>
  body(api.GET("/api/own-cases/{id}/files/{file}", { params: { path: { id: branch.case, file } } }));
