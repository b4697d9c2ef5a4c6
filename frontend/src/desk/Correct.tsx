import { useMutation, useQuery } from "@tanstack/react-query";
import { Pencil } from "lucide-react";
import { useState } from "react";
import { api, body, byId, queryClient } from "../api/client";
import { refreshBranch } from "../api/queries";
import type { Branch, Schema } from "../api/types";
import { useWords } from "../preferences/words";
import { TurnLink } from "../transcript/TurnLink";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Few } from "../ui/Few";
import { Segments, TextField } from "../ui/fields";
import { Loaded } from "../ui/states";

type Props = { branch: Branch; issue: Schema<"IssueLine">; lang: string };
type Line = Schema<"BearingLine">;
const SHOWN = 12;

function Readings({ branch: { id, cursor }, issue, lang, onClose }: Props & { onClose: () => void }) {
  const t = useWords("desk");
  const { element } = issue;
  const [sought, setSought] = useState("");
  const queryKey = ["bearings", id, cursor, element];
  const lines = useQuery({
    queryKey,
    queryFn: () => body(api.GET("/api/branches/{id}/bearings", { params: { path: { id }, query: { element } } })),
  });
  const correction = useMutation({
    mutationFn: (change: Pick<Line, "passage" | "direction">) =>
      body(api.POST("/api/branches/{id}/bearings", { ...byId(id), body: { cursor, element, ...change } })),
    onSuccess: (corrected) => {
      queryClient.setQueryData(queryKey, corrected);
      void queryClient.invalidateQueries({ queryKey: ["desk", id] });
      void refreshBranch(id);
    },
  });
  const matches = ({ text, source }: Line) => `${text} ${source}`.toLowerCase().includes(sought.trim().toLowerCase());
  const row = ({ passage, text, source, direction, corrected, argued_in }: Line) => (
    <li key={passage} className="stack tight">
      <span lang={lang}>{text}</span>
      <div className="row spread">
        <span className="muted fine">
          {source} {corrected && <Badge tone="warn">{t.corrected}</Badge>}
        </span>
        {argued_in === null ? (
          <Segments
            label={text}
            options={t.ways}
            value={direction}
            onChange={(way) => way !== direction && correction.mutate({ passage, direction: way })}
          />
        ) : (
          <span className="muted fine">
            <Badge>{t.ways[direction]}</Badge> {t.arguedIn} <TurnLink index={argued_in} />
          </span>
        )}
      </div>
    </li>
  );
  return (
    <Dialog
      wide
      title={
        <div className="sentence" lang={lang}>
          {issue.statement}
        </div>
      }
      description={t.correctLead}
      request={{ isPending: correction.isPending, error: correction.error }}
      onClose={onClose}
    >
      <TextField label={t.findPassage} value={sought} onChange={setSought} />
      <Loaded query={lines}>
        {(all) =>
          all.some(matches) ? (
            <Few of={all.filter(matches)} shown={SHOWN}>
              {(some) => <ul className="readings">{some.map(row)}</ul>}
            </Few>
          ) : (
            <p className="muted">{t.noPassages}</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}

/** Lets the user say which way each passage in evidence points on one element, in place of the court's reading. */
export function Correct(props: Props) {
  const t = useWords("desk");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet small" icon={Pencil} onClick={() => setOpen(true)}>
        {t.correct}
      </Button>
      {open && <Readings {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
