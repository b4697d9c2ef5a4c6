import { useWords } from "../preferences/words";
import "./courtroom.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useNavigate } from "react-router";
import { deskQuery, hearingQuery } from "../api/queries";
import type { Branch, Turn } from "../api/types";
import { paths } from "../app/paths";
import { BranchTree } from "../branches/BranchTree";
import { ForkDialog } from "../branches/ForkDialog";
import { useSplits } from "../branches/useSplits";
import { AssignedNotice } from "../classes/AssignedNotice";
import { CompanyBar, CompanyNotices } from "../company/Company";
import { offerText } from "../composer/useDraft";
import { DeskPanel } from "../desk/DeskPanel";
import { ReadingStrip } from "../local-models/ReadingNotice";
import { parseCursor } from "../replay/cursor";
import { ReplayBar } from "../replay/ReplayBar";
import { usePaced, usePlayhead } from "../replay/usePlayhead";
import { Result } from "../transcript/Decision";
import { isMine } from "../transcript/record";
import { Speaking } from "../transcript/Speaking";
import { Transcript, type TurnAction } from "../transcript/Transcript";
import { ShowTurn } from "../transcript/TurnLink";
import { useFollow } from "../transcript/useFollow";
import { Button } from "../ui/Button";
import { Check, Segments } from "../ui/fields";
import { useTitle } from "../ui/Page";
import { Failure, Loaded, Notice } from "../ui/states";
import { useNarration } from "../voice/useNarration";
import { NoVoice, VoiceControls } from "../voice/VoiceControls";
import { Floor, RollbackPreview } from "./Floor";
import { Caption, EndDialog, Heading, HearingNotice } from "./Heading";
import { isHost, may } from "./may";
import { Stages } from "./Stages";
import { type Command, useCommand } from "./useCommand";
import { useLive } from "./useLive";

/** A step that awaits the user's confirmation. */
type Intent = { to: "rollback" | "fork"; keep: number } | { to: "end" };

export function Courtroom({ branch }: { branch: Branch }) {
  const t = useWords("courtroom");
  const navigate = useNavigate();
  const live = useLive(branch.id);
  const playhead = usePlayhead(branch);
  const { voiceless } = useNarration(branch, playhead);
  const follow = useFollow();
  const command = useCommand(branch);
  const [paced, setPaced] = usePaced();
  const [intent, setIntent] = useState<Intent | null>(null);
  const [pane, setPane] = useState<keyof typeof t.panes>("record");
  const { at, total, replaying } = playhead;
  const hearing = useQuery({ ...hearingQuery(branch.hearing), enabled: isHost(branch) });
  const desk = useQuery({
    ...deskQuery(branch.id, parseCursor(branch.cursor).epoch, at),
    placeholderData: keepPreviousData,
  });
  useTitle(branch.title);

  const { toEnd } = follow;
  const place = replaying ? at : null;
  // The turn under a moved cursor is the last in view.
  useEffect(toEnd, [place, toEnd]);

  const dismiss = () => setIntent(null);
  const rewind = (order: Command, then?: () => void) =>
    command.mutate(order, {
      onSuccess() {
        then?.();
        dismiss();
        playhead.seek(null);
        toEnd();
      },
    });

  function onTurn(action: TurnAction, turn: Turn) {
    const after = turn.index + 1;
    if (action === "view") playhead.seek(after);
    if (action === "retry") rewind({ route: "rollback", keep: turn.index }, () => offerText(branch.id, turn.text));
    // At the user's own turn, the point of going back is to say something else in its place.
    const keep = isMine(turn) ? turn.index : after;
    if (action === "fork" || action === "rollback") setIntent({ to: action, keep });
    if (action === "whatIf") void navigate(paths.whatIf(branch.id, turn.index));
  }
  // The rows of a long record are memoised, so their handler keeps one identity.
  const latestOnTurn = useRef(onTurn);
  useLayoutEffect(() => {
    latestOnTurn.current = onTurn;
  });
  const act = useCallback((action: TurnAction, turn: Turn) => latestOnTurn.current(action, turn), []);

  const { toTurn } = follow;
  const showTurn = useCallback(
    (index: number) => {
      flushSync(() => setPane("record"));
      toTurn(index);
    },
    [toTurn],
  );

  // The outcome is known before the turns that lead to it have been revealed, and must not give them away.
  const branches = (hearing.data?.branches ?? []).map((each) =>
    each.id === branch.id && (playhead.revealing || branch.waiting_for === "court")
      ? { ...each, waiting_for: "court" as const }
      : each,
  );
  const splits = useSplits(branches, branch);
  const reconnect = (
    <Button look="small" onClick={live.reconnect}>
      {t.reconnect}
    </Button>
  );

  return (
    <ShowTurn value={showTurn}>
      <div
        className="courtroom"
        data-pane={pane}
        data-cursor={branch.cursor}
        data-waiting={branch.waiting_for ?? "ended"}
      >
        <Heading
          branch={branch}
          desk={desk.data}
          onUndo={() => rewind({ route: "undo-rollback" })}
          onEnd={() => setIntent({ to: "end" })}
        />
        <Segments label={t.pane} options={t.panes} value={pane} onChange={setPane} />
        <div className="course stack loose">
          <Stages
            branch={branch}
            at={at}
            seek={(to) => {
              playhead.seek(to);
              setPane("record");
            }}
          />
          {isHost(branch) && (
            <Loaded query={hearing}>
              {() => (
                <BranchTree
                  branches={branches}
                  current={branch.id}
                  mayFork={may(branch, "rollback") && !branch.company}
                />
              )}
            </Loaded>
          )}
          <Check checked={paced} onChange={(event) => setPaced(event.target.checked)}>
            {t.paced}
          </Check>
        </div>
        <div className="record">
          {branch.waiting_for && <ReadingStrip language={branch.language} />}
          <CompanyBar branch={branch} />
          <HearingNotice branch={branch} />
          <AssignedNotice branch={branch} />
          {voiceless && branch.waiting_for && <NoVoice language={branch.language} />}
          <Transcript
            branch={branch}
            at={at}
            keeping={intent?.to === "rollback" ? intent.keep : (branch.company?.proposed?.keep ?? null)}
            splits={splits}
            follow={follow}
            act={act}
            caption={<Caption branch={branch} desk={desk.data} />}
          >
            {live.speech && !replaying && <Speaking branch={branch} at={at} speech={live.speech} />}
            {branch.ruling && at === total && <Result branch={branch} ruling={branch.ruling} desk={desk.data} />}
          </Transcript>
          <ReplayBar playhead={playhead}>
            <VoiceControls />
          </ReplayBar>
          <div className="floor stack tight">
            {!live.connected && (
              <Notice tone="warn" actions={reconnect}>
                {t.reconnecting}
              </Notice>
            )}
            <Failure error={command.error} />
            <CompanyNotices branch={branch} />
            {intent?.to === "rollback" ? (
              <RollbackPreview
                count={total - intent.keep}
                busy={command.isPending}
                shared={!!branch.company}
                onConfirm={() => rewind({ route: "rollback", keep: intent.keep })}
                onCancel={dismiss}
              />
            ) : (
              <Floor
                branch={branch}
                desk={desk.data}
                playhead={playhead}
                activity={live.activity}
                onFork={(keep) => setIntent({ to: "fork", keep })}
                onEnd={() => setIntent({ to: "end" })}
                onSpoken={toEnd}
              />
            )}
          </div>
        </div>
        <DeskPanel branch={branch} desk={desk} at={at} />
        {intent?.to === "fork" && <ForkDialog branch={branch} keep={intent.keep} onClose={dismiss} />}
        {intent?.to === "end" && <EndDialog branch={branch} onClose={dismiss} />}
      </div>
    </ShowTurn>
  );
}
