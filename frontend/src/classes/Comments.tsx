import "./classes.css";
import { useQuery } from "@tanstack/react-query";
import { Trash2 } from "lucide-react";
import { api, body, byId } from "../api/client";
import type { Branch, Schema } from "../api/types";
import { useTyped } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { parseCursor } from "../replay/cursor";
import { Button, IconButton } from "../ui/Button";
import { sendOnEnter } from "../ui/keys";
import { Failure } from "../ui/states";
import { commentsQuery, useChange } from "./queries";

type Comment = Schema<"Comment">;

const NONE: Comment[] = [];

export function useComments({ id, cursor, assigned }: Branch) {
  return useQuery({ ...commentsQuery(id, parseCursor(cursor).epoch), enabled: !!assigned }).data ?? NONE;
}

function CommentEntry({ branch, comment: { id, turn, quote, text } }: { branch: Branch; comment: Comment }) {
  const t = useWords("classes");
  const retract = useChange(() =>
    body(api.DELETE("/api/branches/{id}/comments/{comment}", { params: { path: { id: branch.id, comment: id } } })),
  );
  return (
    <div className="coach-comment stack tight" role="note">
      <div className="row spread">
        <strong>{branch.assigned?.coach ?? t.coach}</strong>
        {branch.coaching && <IconButton icon={Trash2} label={t.retract} onClick={() => retract.mutate()} />}
      </div>
      {turn === null && <p className="muted">{t.onAnotherLine({ quote })}</p>}
      <p className="written">{text}</p>
      <Failure error={retract.error} />
    </div>
  );
}

/** The comments on one turn or, for null, on turns that this branch does not have. */
export function CommentsOn({ branch, all, turn }: { branch: Branch; all: Comment[]; turn: number | null }) {
  return all.map((each) => each.turn === turn && <CommentEntry key={each.id} branch={branch} comment={each} />);
}

export function CommentForm({ branch, turn, onClose }: { branch: Branch; turn: number; onClose: () => void }) {
  const t = useWords("classes");
  const common = useWords("common");
  const [text, setText] = useTyped(`comment.${branch.id}.${turn}`, "");
  const add = useChange(
    () =>
      body(
        api.POST("/api/branches/{id}/comments", { ...byId(branch.id), body: { turn, text, cursor: branch.cursor } }),
      ),
    () => {
      setText(null);
      onClose();
    },
  );
  const send = () => text.trim() && !add.isPending && add.mutate();
  return (
    <div className="coach-comment stack tight">
      <textarea
        // biome-ignore lint/a11y/noAutofocus: the coach has just asked for this box
        autoFocus
        rows={2}
        maxLength={4000}
        aria-label={t.commentOn({ number: turn + 1 })}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={sendOnEnter(send)}
      />
      <Failure error={add.error} />
      <div className="row">
        <Button look="primary small" disabled={!text.trim() || add.isPending} onClick={send}>
          {t.addComment}
        </Button>
        <Button look="quiet small" onClick={onClose}>
          {common.cancel}
        </Button>
      </div>
    </div>
  );
}
