import { ClipboardCheck, FastForward, GitFork } from "lucide-react";
import { use } from "react";
import { Link } from "react-router";
import type { Branch, Desk } from "../api/types";
import { paths } from "../app/paths";
import { Bench } from "../company/Bench";
import { othersWithFloor, WaitingForOthers } from "../company/Company";
import { PeopleButton } from "../company/PeopleButton";
import { Composer } from "../composer/Composer";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import type { Playhead } from "../replay/usePlayhead";
import { ShowTurn } from "../transcript/TurnLink";
import { Button } from "../ui/Button";
import { Failure, Notice, Waiting } from "../ui/states";
import { isHost, may } from "./may";
import { Stop } from "./Stop";
import { useCommand } from "./useCommand";
import type { Activity } from "./useLive";
import { WitnessDone } from "./WitnessDone";

const CURED_IN_SETTINGS = new Set<string | null>([
  ...["key-refused", "out-of-credit", "provider-missing", "model-unknown", "server-unreachable"],
  ...["usage-limit", "region-blocked", "model-forbidden", "come-back-later", "cost-cap", "token-cap"],
]);

type Props = {
  branch: Branch;
  desk?: Desk;
  playhead: Playhead;
  activity: Activity | null;
  onFork: (keep: number) => void;
  onEnd: () => void;
  onSpoken: () => void;
};

function Preparing({ share }: { share: number }) {
  const t = useWords("courtroom");
  return (
    <div className="preparing stack tight">
      <Waiting>{t.preparing}</Waiting>
      <progress aria-label={t.preparing} value={share || undefined} />
      <p className="muted fine">{t.preparingLead}</p>
    </div>
  );
}

function CourtAtWork({ branch, playhead, activity }: Pick<Props, "branch" | "playhead" | "activity">) {
  const t = useWords("courtroom");
  const { seats } = useWords("transcript");
  const seat = activity?.seat ?? branch.speaking;
  if (activity?.doing === "preparing") return <Preparing share={activity.share ?? 0} />;
  if (!playhead.revealing && othersWithFloor(branch).length > 0) return <WaitingForOthers branch={branch} />;
  const destination =
    branch.role !== "counsel"
      ? branch.witness && t.toTheStand
      : branch.witness
        ? t.toTheWitness
        : branch.drill && t.toTheDrill;
  const leadingUp = !branch.auto && isHost(branch) && !branch.turns.some((turn) => turn.mine) && destination;
  const doing = seat ? `${seats[seat]} ${t.doing[activity?.doing ?? "thinking"] ?? t.doing.thinking}` : t.inSession;
  const stop = branch.waiting_for === "court" && isHost(branch) && <Stop branch={branch.id} />;
  return playhead.revealing ? (
    <div className="row spread">
      <Waiting>{leadingUp || t.inSession}</Waiting>
      <div className="row">
        {stop}
        <Button look="small" icon={FastForward} onClick={playhead.skip}>
          {t.skip}
        </Button>
      </div>
    </div>
  ) : (
    <div className="row spread">
      <Waiting>{leadingUp || doing}</Waiting>
      {stop}
    </div>
  );
}

/** What lies under the transcript: the composer, or whatever stands in its place and the way on from it. */
export function Floor({ branch, desk, playhead, activity, onFork, onEnd, onSpoken }: Props) {
  const t = useWords("courtroom");
  const command = useCommand(branch);
  const showTurn = use(ShowTurn);

  if (playhead.replaying) {
    return (
      <div className="row spread">
        <p className="muted">{t.replaying({ at: playhead.at, total: playhead.total })}</p>
        <div className="row">
          {may(branch, "rollback") && (
            <Button icon={GitFork} onClick={() => onFork(playhead.at)}>
              {t.playFromHere}
            </Button>
          )}
          <Button look="primary" onClick={() => playhead.seek(null)}>
            {t.toLive}
          </Button>
        </div>
      </div>
    );
  }
  if (branch.waiting_for === null && !playhead.revealing) {
    return (
      <div className="row spread">
        <p className="muted small notice-text">{may(branch, "rollback") ? t.ended : t.endedForGood}</p>
        <div className="row">
          <Button onClick={() => showTurn(playhead.total - 1)}>{t.toDecision}</Button>
          {branch.assigned && !may(branch, "review") ? (
            <Link
              className="button primary"
              to={paths.class(branch.assigned.coach ? branch.assigned.class_id : undefined)}
            >
              {t.toClass}
            </Link>
          ) : (
            may(branch, "review") && (
              <Link className="button primary" to={paths.review(branch.id)}>
                <ClipboardCheck />
                {t.reviewThis}
              </Link>
            )
          )}
        </div>
      </div>
    );
  }
  if (branch.paused_code === "awaiting-guests") {
    const actions = isHost(branch) && (
      <>
        <PeopleButton branch={branch} look={branch.company ? "" : "primary"} />
        <Button
          look={branch.company ? "primary" : ""}
          disabled={command.isPending}
          onClick={() => command.mutate({ route: "resume" })}
        >
          {t.openCourt}
        </Button>
      </>
    );
    return (
      <>
        <Notice actions={actions}>{isHost(branch) ? t.awaitingGuests : t.awaitingHost}</Notice>
        <Failure error={command.error} />
      </>
    );
  }
  if (branch.paused !== null && !playhead.revealing) {
    const resume = isHost(branch) && (
      <>
        {CURED_IN_SETTINGS.has(branch.paused_code) && (
          <Link className="button" to={paths.settings(branch.id)}>
            {t.toSettings}
          </Link>
        )}
        <Button look="primary" disabled={command.isPending} onClick={() => command.mutate({ route: "resume" })}>
          {t.resume}
        </Button>
      </>
    );
    return (
      <>
        <Notice tone="warn" actions={resume}>
          <strong>{t.paused}</strong> <Reason reason={branch.paused} />
        </Notice>
        <Failure error={command.error} />
      </>
    );
  }
  const atWork = <CourtAtWork branch={branch} playhead={playhead} activity={activity} />;
  if (branch.auto) return atWork;
  if (branch.role === "judge") {
    const prompt = !playhead.revealing && branch.prompt;
    return prompt ? <Bench key={branch.cursor} branch={branch} prompt={prompt} onSpoken={onSpoken} /> : atWork;
  }
  return (
    <>
      {!playhead.revealing && <WitnessDone branch={branch} desk={desk} onEnd={onEnd} />}
      <Composer
        branch={branch}
        desk={desk}
        prompt={playhead.revealing ? null : branch.prompt}
        meanwhile={atWork}
        onSkip={playhead.skip}
        onEnd={onEnd}
        onSpoken={onSpoken}
      />
    </>
  );
}

type RollbackProps = { count: number; busy: boolean; onConfirm: () => void; onCancel: () => void; shared: boolean };

export function RollbackPreview({ count, busy, onConfirm, onCancel, shared }: RollbackProps) {
  const t = useWords("courtroom");
  const common = useWords("common");
  const actions = (
    <>
      <Button onClick={onCancel}>{common.cancel}</Button>
      <Button
        look="primary"
        autoFocus
        disabled={busy}
        onClick={onConfirm}
        onKeyDown={({ key }) => key === "Escape" && onCancel()}
      >
        {shared ? t.proposeRollback : t.rollback}
      </Button>
    </>
  );
  return (
    <Notice tone="warn" actions={actions}>
      {t.rollbackLead({ count })} {shared && t.needsConsent}
    </Notice>
  );
}
