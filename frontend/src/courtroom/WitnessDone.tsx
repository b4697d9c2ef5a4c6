import type { Branch, Desk } from "../api/types";
import { useStored } from "../preferences/stored";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Notice } from "../ui/states";
import { isHost } from "./may";

/** Someone who came for one witness is shown the way out once that witness has left the stand. */
export function WitnessDone({ branch, desk, onEnd }: { branch: Branch; desk?: Desk; onEnd: () => void }) {
  const t = useWords("courtroom");
  const [playingOn, setPlayingOn] = useStored(`playing-on.${branch.id}`, false);
  const witness = desk?.witnesses.find(({ person }) => person.id === branch.witness);
  const left = branch.prompt && branch.prompt.witness !== branch.witness && branch.turns.some((turn) => turn.mine);
  if (playingOn || !witness?.called || !left || branch.role !== "counsel" || !isHost(branch)) return null;
  const actions = (
    <>
      <Button look="small" onClick={() => setPlayingOn(true)}>
        {t.playOn}
      </Button>
      <Button look="small primary" onClick={onEnd}>
        {t.toTheRuling}
      </Button>
    </>
  );
  return <Notice actions={actions}>{t.witnessDone({ name: witness.person.name })}</Notice>;
}
