import type { Branch } from "../api/types";
import { Cited } from "../citations/Cited";
import type { Speech } from "../courtroom/useLive";
import { tag, tagOf } from "../preferences/language";
import { useWords } from "../preferences/words";
import { parseCursor } from "../replay/cursor";
import { Badge } from "../ui/Badge";

type Props = { branch: Pick<Branch, "turns" | "cursor" | "language" | "waiting_for">; at: number; speech: Speech };

/** It stays until its own turn is let onto the page, unless that turn has come out otherwise. */
function isNext({ branch, at, speech }: Props) {
  if (speech.cursor !== `${parseCursor(branch.cursor).epoch}.${at}`) return false;
  const turn = branch.turns[at];
  return turn ? speech.text !== "" && turn.text.startsWith(speech.text) : branch.waiting_for === "court";
}

/** A speech as it is being made, outside the log, so that a screen reader hears it once. */
export function Speaking(props: Props) {
  const t = useWords("transcript");
  const { branch, speech } = props;
  if (!isNext(props)) return null;
  return (
    <div className="turn speaking" data-seat={speech.seat}>
      <div className="turn-number" />
      <div className="turn-body">
        {speech.speaker ? (
          <>
            <div className="turn-head">
              <strong lang={tagOf(speech.speaker)}>{speech.speaker}</strong>
              <Badge tone="plain">{t.speaking}</Badge>
            </div>
            <div className="prose speech" lang={tag(branch.language)}>
              <Cited text={speech.text} citations={[]} />
            </div>
          </>
        ) : (
          <p className="muted" role="status">
            {t.takenBack}
          </p>
        )}
      </div>
    </div>
  );
}
