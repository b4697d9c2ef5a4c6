import { body } from "../api/client";

/** Saves a reply as a file. Unlike a plain link, it lets a refusal be shown on the page. */
export async function download(request: Promise<{ data?: Blob; error?: unknown; response: Response }>) {
  const file = await body(request);
  const disposition = (await request).response.headers.get("Content-Disposition") ?? "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = decodeURIComponent(disposition.split("UTF-8''")[1] ?? "moot");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
