import { QueryClient } from "@tanstack/react-query";
import createClient from "openapi-fetch";
import { chosenLanguage } from "../preferences/language";
import type { paths } from "./schema.gen";

export const api = createClient<paths>();

/** The key of the query that says who is signed in. */
export const ME = ["me"];

api.use({
  onRequest({ request }) {
    request.headers.set("Accept-Language", chosenLanguage());
    const csrf = queryClient.getQueryData<{ csrf: string | null }>(ME)?.csrf;
    if (csrf) request.headers.set("X-CSRF-Token", csrf);
  },
});

/** A refusal in the server's own words. Status 0 means that the server could not be reached. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    detail = "",
    readonly code?: string,
  ) {
    super(detail);
  }
}

type Reply<T> = { data?: T; error?: unknown; response: Response };

/** The body of a reply. Throws `ApiError` on anything but success. */
export async function body<T>(request: Promise<Reply<T>>): Promise<T> {
  const { data, error, response } = await request.catch(() => {
    throw new ApiError(0);
  });
  if (response.ok) return data as T;
  const { detail, code } = (error ?? {}) as { detail?: unknown; code?: string };
  // The sign-in has ended, or another tab has made a new one.
  if (code === "signed_out" || code === "csrf") void queryClient.invalidateQueries({ queryKey: ME });
  throw new ApiError(response.status, typeof detail === "string" ? detail : "", code);
}

export const hasStatus = (error: unknown, status: number) => error instanceof ApiError && error.status === status;

export const byId = (id: string) => ({ params: { path: { id } } });

/** Request options that send these fields as a multipart form. OpenAPI types a file as a string. */
export function upload(file: File, fields: Record<string, string> = {}) {
  const form = new FormData();
  form.set("file", file);
  for (const [name, value] of Object.entries(fields)) if (value) form.set(name, value);
  return { body: { file: file.name }, bodySerializer: () => form };
}

// The server may be on this machine, so the browser's idea of being offline says nothing about it.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      refetchOnWindowFocus: false,
      retry: (failures, error) => hasStatus(error, 0) && failures < 2,
    },
    mutations: { networkMode: "always" },
  },
});
