import { useMutation } from "@tanstack/react-query";
import { Download, FolderUp, Upload } from "lucide-react";
import { type ChangeEvent, useRef } from "react";
import { api, body } from "../api/client";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Empty, Failure, Waiting } from "../ui/states";
import { JobProgress, useCollections, useFetching } from "./fetching";

const PLACES = ["prc", "us"] as const;
/** Volumes of reporters, and the PRC's lesser collections, are fetched one by one. */
const ESSENTIAL = /^(us|usc)-|^prc-(statutes|guiding-cases)$/;

function formOf(files: File[]) {
  const form = new FormData();
  for (const file of files) form.append("files", file, file.webkitRelativePath || file.name);
  return form;
}

/** Takes files, archives or a whole folder into the library. */
export function Importing() {
  const t = useWords("library");
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const sending = useMutation({
    mutationFn: (chosen: File[]) =>
      body(api.POST("/api/library/imports", { body: { files: [] }, bodySerializer: () => formOf(chosen) })),
  });
  const send = ({ target }: ChangeEvent<HTMLInputElement>) => {
    if (target.files?.length) sending.mutate([...target.files]);
    target.value = "";
  };
  return (
    <div className="stack tight">
      <div className="row">
        <Button icon={Upload} disabled={sending.isPending} onClick={() => files.current?.click()}>
          {t.importFiles}
        </Button>
        <Button icon={FolderUp} disabled={sending.isPending} onClick={() => folder.current?.click()}>
          {t.importFolder}
        </Button>
      </div>
      <input ref={files} type="file" multiple hidden onChange={send} />
      <input ref={folder} type="file" hidden onChange={send} {...{ webkitdirectory: "" }} />
      {sending.isPending && <Waiting>{t.sending}</Waiting>}
      {sending.data && <JobProgress id={sending.data.id} />}
      <Failure error={sending.error} />
    </div>
  );
}

/** Fetches all that most people need of one country's law, in one step. */
export function FetchEssentials({ only }: { only?: (typeof PLACES)[number] }) {
  const t = useWords("library");
  const fetching = useFetching();
  const offers = useCollections().data;
  if (!offers || offers.offline) return null;
  const of = (place: string) =>
    offers.collections.filter(({ name, jurisdiction }) => jurisdiction === place && ESSENTIAL.test(name));
  const running = (only ? [only] : PLACES).flatMap(of).flatMap(({ job }) => job ?? []);
  return (
    <div className="stack tight">
      <div className="row">
        {(only ? [only] : PLACES).map((place) => (
          <Button
            key={place}
            look="primary"
            icon={Download}
            disabled={fetching.isPending || of(place).some(({ job }) => job)}
            onClick={() => fetching.mutate(of(place).map(({ name }) => name))}
          >
            {t.fetchAll[place]}
          </Button>
        ))}
      </div>
      {running.length > 0 && <Waiting>{t.stillToCome({ count: running.length })}</Waiting>}
      {only && fetching.data?.map(({ id }) => <JobProgress key={id} id={id} quiet />)}
      <Failure error={fetching.error} />
    </div>
  );
}

export function NothingHeld({ place }: { place: (typeof PLACES)[number] }) {
  const t = useWords("library");
  return (
    <div className="stack filling">
      <Empty title={t.nothingHeld[place]}>{t.emptyLead}</Empty>
      <FetchEssentials only={place} />
      <Importing />
    </div>
  );
}
