import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, body } from "../api/client";
import { mainTagOf, tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Passage } from "../ui/papers";
import { Failure, Loaded, Notice } from "../ui/states";
import { byFile, type CaseFile, type OwnCase } from "./queries";
import { useMark } from "./useMark";

export const nonePublic = ({ files }: OwnCase) =>
  files.length > 0 && files.every((file) => file.visibility !== "public");

/** The judge and the opponent are built from public papers alone, so a pleading left private makes a poor hearing. */
export function LooksPublic({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const mark = useMark(own.id);
  const mine = own.files.filter((file) => file.visibility === "mine");
  const facts = mine.find((file) => file.id === own.facts_file);
  const files = mine.filter((file) => file.looks_public && file !== facts);
  const action = (
    <Button look="small" disabled={mark.isPending} onClick={() => mark.mutate({ files, visibility: "public" })}>
      {t.markPublic({ count: files.length })}
    </Button>
  );
  return (
    <>
      {facts && <StatedFacts id={own.id} file={facts} />}
      {files.length > 0 ? (
        <Notice tone="warn" actions={action}>
          {t.looksPublic({ names: files.map((file) => file.name), count: files.map((file) => file.name).length })}
        </Notice>
      ) : (
        nonePublic(own) && (
          <Notice tone="warn" actions={!own.facts_file && <MakeAllPublic own={own} />}>
            {t.nonePublic} {!own.facts_file && t.packetNext}
          </Notice>
        )
      )}
      <Failure error={mark.error} />
    </>
  );
}

/** What the user told a consultation is made public only with the words before them. */
function StatedFacts({ id, file }: { id: string; file: CaseFile }) {
  const t = useWords("own-case");
  const mark = useMark(id);
  const paper = useQuery({
    queryKey: ["stated-facts", id, file.id],
    queryFn: () => body(api.GET("/api/own-cases/{id}/files/{file}", byFile(id, file.id))),
    gcTime: 0,
  });
  return (
    <section className="card stack" aria-label={t.statedFacts}>
      <h3>{t.statedFacts}</h3>
      <p className="muted small">{t.statedFactsLead}</p>
      <Loaded query={paper}>
        {({ pages }) => {
          const text = pages.flat().join("\n");
          return (
            <>
              <blockquote className="private-words">
                <Passage text={text} lang={mainTagOf(text)} />
              </blockquote>
              <Button disabled={mark.isPending} onClick={() => mark.mutate({ files: [file], visibility: "public" })}>
                {t.publishFacts}
              </Button>
            </>
          );
        }}
      </Loaded>
      <Failure error={mark.error} />
    </section>
  );
}

/** Every paper of a competition packet is for both sides, whatever it looks like. */
export function Packet({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const offeredAbove = nonePublic(own) && !own.files.some((file) => file.visibility === "mine" && file.looks_public);
  const allPublic = own.files.every((file) => file.visibility === "public");
  if (offeredAbove || allPublic || own.files.length < 2 || own.facts_file) return null;
  return (
    <p className="row small">
      <span className="muted">{t.isPacket}</span>
      <MakeAllPublic own={own} />
    </p>
  );
}

function MakeAllPublic({ own }: { own: OwnCase }) {
  const t = useWords("own-case");
  const mark = useMark(own.id);
  const [listed, setListed] = useState<CaseFile[]>();
  const files = own.files.filter((file) => file.visibility !== "public");
  const close = () => {
    setListed(undefined);
    mark.reset();
  };
  return (
    <>
      <Button look="small" onClick={() => setListed(files)}>
        {t.packet}
      </Button>
      {listed && (
        <Dialog
          title={t.packetTitle}
          description={t.packetLead}
          confirm={t.packetConfirm({ count: listed.length })}
          request={mark}
          onConfirm={() => mark.mutate({ files: listed, visibility: "public" }, { onSuccess: close })}
          onClose={close}
        >
          <ul className="bullets small">
            {listed.map(({ id, name }) => (
              <li key={id} lang={tagOf(name)}>
                {name}
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
