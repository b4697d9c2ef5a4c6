import { useMutation, useQuery } from "@tanstack/react-query";
import { useNavigate } from "react-router";
import { api, body, upload } from "../api/client";
import { paths } from "../app/paths";
import { tag } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Button } from "../ui/Button";
import { FileButton } from "../ui/FileButton";
import { Field } from "../ui/fields";
import { Failure, Notice } from "../ui/states";
import { type OwnCase, refreshOwn } from "./queries";

/** Ways to begin that need no papers. */
export function OtherWays() {
  const t = useWords("own-case");
  const navigate = useNavigate();
  const copyable = useQuery({ queryKey: ["cases", "copyable"], queryFn: () => body(api.GET("/api/copyable-cases")) });
  const cases = copyable.data ?? [];
  const open = async ({ id, playable }: OwnCase) => {
    await refreshOwn();
    await navigate(paths.ownCase(id, playable ? "edit" : "draft"));
  };
  const begin = useMutation({
    mutationFn: (copy_of?: string) => body(api.POST("/api/own-cases", { body: { copy_of } })),
    onSuccess: open,
  });
  const importing = useMutation({
    async mutationFn(file: File) {
      const request = api.POST("/api/own-cases/import", upload(file));
      const { error } = await request.catch(() => ({ error: undefined }));
      if (error && "problems" in error && error.problems?.length) return error.problems;
      await open(await body(request));
      return [];
    },
  });
  return (
    <div className="card stack">
      <div className="row">
        <Button disabled={begin.isPending} onClick={() => begin.mutate(undefined)}>
          {t.blankForm}
        </Button>
        <FileButton
          label={t.importCase}
          accept=".yaml,.yml,.json"
          disabled={importing.isPending}
          onFile={importing.mutate}
        />
      </div>
      {!!importing.data?.length && (
        <Notice tone="bad">
          <strong>{t.notImported}</strong>
          <ul className="bullets">
            {importing.data.map((problem, at) => {
              const { place, said } = problem;
              return (
                <li key={at}>
                  {problem.line && t.line({ line: problem.line })} {place && <code>{place}</code>}{" "}
                  <Reason reason={said} />
                </li>
              );
            })}
          </ul>
        </Notice>
      )}
      {cases.length > 0 && (
        <form
          className="stack tight"
          onSubmit={(event) => {
            event.preventDefault();
            begin.mutate(String(new FormData(event.currentTarget).get("case")));
          }}
        >
          <Field label={t.copyOf}>
            <select name="case" required>
              {cases.map(({ id, title, language }) => (
                <option key={id} value={id} lang={tag(language)}>
                  {title}
                </option>
              ))}
            </select>
          </Field>
          <Button type="submit" disabled={begin.isPending}>
            {t.editCopy}
          </Button>
        </form>
      )}
      <Failure error={begin.error ?? importing.error} />
    </div>
  );
}
