import { useMutation, useQuery } from "@tanstack/react-query";
import { api, body, queryClient } from "../api/client";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Field } from "../ui/fields";
import { Failure, Notice } from "../ui/states";

export const refreshLibrary = () => queryClient.invalidateQueries({ queryKey: ["library"] });

export const useCollections = () =>
  useQuery({ queryKey: ["library", "collections"], queryFn: () => body(api.GET("/api/library/collections")) });

export const useFetching = () =>
  useMutation({
    mutationFn: (names: string[]) =>
      Promise.all(names.map((collection) => body(api.POST("/api/library/fetches", { body: { collection } })))),
    onSettled: refreshLibrary,
  });

/** Follows one download or import to its end, and says how it went; if `quiet`, only that it failed. */
export function JobProgress({ id, quiet }: { id: string; quiet?: boolean }) {
  const t = useWords("library");
  const {
    data: job,
    error,
    refetch,
  } = useQuery({
    queryKey: ["job", id],
    async queryFn() {
      const now = await body(api.GET("/api/library/fetches/{id}", { params: { path: { id } } }));
      if (now.state !== "running") void refreshLibrary();
      return now;
    },
    refetchInterval: ({ state }) => state.data?.state === "running" && !state.error && 700,
  });
  if (error) return <Failure error={error} retry={refetch} />;
  if (job?.state === "failed")
    return (
      <Notice tone="bad">
        <Reason reason={job.error ?? ""} />
      </Notice>
    );
  if (quiet) return null;
  if (job?.state !== "done") {
    return (
      <Field label={job?.stage ?? t.fetching}>
        <progress value={job?.done ?? undefined} />
      </Field>
    );
  }
  const skipped = job.report?.skipped ?? [];
  return (
    <Notice tone={job.report?.added || job.report?.unchanged || !skipped.length ? undefined : "warn"}>
      {t.added({ count: job.report?.added ?? 0 })}
      {skipped.length > 0 && (
        <details>
          <summary>{t.skipped({ count: skipped.length })}</summary>
          {skipped.map(({ name, reason }) => (
            <p key={name}>
              {name.replace(/.*moot-import-[^/]*\/\d+\//, "")}: <Reason reason={reason} />
            </p>
          ))}
        </details>
      )}
    </Notice>
  );
}

export const useHoldings = () =>
  useQuery({ queryKey: ["library", "holdings"], queryFn: () => body(api.GET("/api/library/holdings")) });
