import { keepPreviousData, queryOptions, useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { api, body, byId, queryClient } from "../api/client";
import { refreshBranch } from "../api/queries";
import type { Branch, Chip, Schema } from "../api/types";
import { unlessStopped } from "../courtroom/Stop";
import { useCommand } from "../courtroom/useCommand";
import { useModelIn } from "../settings/queries";
import { stillWritten } from "../statements/written";
import { cutIn } from "../voice/objecting";
import { add, changedMoves, corrected, keyOf, NO_EDITS, relabelled, remove, without } from "./chips";
import { currentDraft, useDraft } from "./useDraft";

const PAUSE_IN_TYPING = 500;

type Reading = Pick<Schema<"Proposal">, "moves" | "blocked" | "statements">;

const NOTHING: Reading = { moves: [], blocked: [], statements: [] };

const readingQuery = ({ id, cursor }: Branch, text: string, careful = false) =>
  queryOptions({
    queryKey: ["reading", id, cursor, text, careful],
    queryFn: async (): Promise<Reading> =>
      text.trim()
        ? body(api.POST("/api/branches/{id}/read", { ...byId(id), body: { cursor, text, careful } }))
        : NOTHING,
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 30_000,
    retry: false,
  });

/** The acts in which the server has a model read the speech. */
const READ_BY_MODEL = ["open", "argue", "reply", "oppose", "challenge", "defend", "respond"];

const concessions = (moves: Chip[]) => moves.filter((move) => move.kind === "concede");

const warnings = (moves: Chip[], { blocked }: Reading) =>
  [...concessions(moves), ...blocked.map((each) => each.move)].map(keyOf);

/** The user's next turn: the words, the moves read from them, and the ways of sending it. */
export function useSpeech(branch: Branch, hasFloor: boolean, onSpoken: () => void) {
  const [draft, setDraft] = useDraft(branch);
  const [settled, setSettled] = useState(draft.text);
  const [held, setHeld] = useState(false);
  const command = useCommand(branch);

  const query = useQuery({
    ...readingQuery(branch, settled),
    enabled: hasFloor,
    placeholderData: keepPreviousData,
  });
  // A reading can take seconds, so the next waits for it as well as for a pause.
  useEffect(() => {
    if (query.isFetching && draft.text) return;
    const timer = setTimeout(() => setSettled(draft.text), draft.text ? PAUSE_IN_TYPING : 0);
    return () => clearTimeout(timer);
  }, [draft.text, query.isFetching]);

  const written = draft.text.trim() !== "";
  // A model's reading costs a call, so it is made only on sending or when asked for, and lasts while the words do.
  const careful = useModelIn("reader") && READ_BY_MODEL.includes(branch.prompt?.act ?? "");
  const closer = useQuery({ ...readingQuery(branch, draft.text, true), enabled: false });
  const reading = (written && (closer.data ?? query.data)) || NOTHING;
  const moves = relabelled(corrected(reading.moves, draft.edits), branch.moves_on_offer);

  const speak = useMutation({
    async mutationFn(order: Omit<Schema<"NewTurn">, "cursor"> | "draft" | "spoken") {
      setHeld(false);
      const timing = cutIn(branch);
      if (typeof order === "object") return command.mutateAsync({ route: "turns", ...order, delivery: timing });
      const { text, edits } = draft;
      const fresh = await queryClient.fetchQuery(readingQuery(branch, text, careful));

      // A concession binds, so one that the reader finds only now is shown before it is sent.
      const seen = warnings(moves, reading);
      const found = corrected(fresh.moves, edits);
      const differs = careful && without(found, moves).length + without(moves, found).length > 0;
      // Someone who speaks hands-free is not watching the chips, and is stopped for a concession alone.
      const unseen = differs || warnings(found, fresh).some((warning) => !seen.includes(warning));
      if (order === "spoken" ? concessions(found).length > 0 : unseen) {
        setSettled(text);
        setHeld(true);
        return null;
      }
      return command.mutateAsync({
        route: "turns",
        text,
        moves: careful && found.length > 0 ? found : changedMoves(fresh.moves, edits),
        delivery: (draft.delivery ?? timing) && { ...draft.delivery, ...timing },
      });
    },
    onSuccess: (sent) => sent && onSpoken(),
    onError: () => void refreshBranch(branch.id),
  });

  const assist = useMutation({
    mutationFn: () =>
      body(api.POST("/api/branches/{id}/draft", { ...byId(branch.id), body: { cursor: branch.cursor } })),
    onSuccess({ text }) {
      const mine = currentDraft(branch.id).text.trimEnd();
      if (text) setDraft({ ...currentDraft(branch.id), text: mine ? `${mine}\n\n${text}` : text, edits: NO_EDITS });
    },
  });

  const current = settled === draft.text && !query.isPlaceholderData && !!query.data;
  return {
    text: draft.text,
    written,
    /** The seconds that it took to say what is in the box. */
    spokenFor: draft.delivery?.seconds ?? 0,
    moves,
    blocked: reading.blocked,
    statements: stillWritten(reading.statements, draft.text),
    concessions: concessions(moves),
    /** The chips belong to the words now in the box. */
    current,
    held,
    careful,
    closelyRead: closer.data !== undefined,
    readingClosely: closer.isFetching,
    readClosely: () => void closer.refetch(),
    busy: speak.isPending || assist.isPending,
    drafting:
      assist.isPending || (speak.isPending && typeof speak.variables === "object" && !!speak.variables.delegate),
    wouldStaySilent: assist.data?.text === "",
    error: unlessStopped(speak.error ?? assist.error ?? (written && hasFloor ? (closer.error ?? query.error) : null)),
    setText(text: string) {
      setHeld(false);
      setDraft(text ? { ...draft, text } : null);
    },
    add: (chip: Chip) => setDraft({ ...draft, edits: add(draft.edits, chip) }),
    remove: (chip: Chip) => setDraft({ ...draft, edits: remove(draft.edits, chip) }),
    send(order: Parameters<typeof speak.mutate>[0]) {
      if (speak.isPending) return;
      assist.reset();
      // The draft may be from before a rollback, and is cleared only by a turn that is later than itself.
      if (typeof order === "string") setDraft(draft);
      speak.mutate(order);
    },
    draftForMe() {
      speak.reset();
      assist.mutate();
    },
  };
}

export type Speech = ReturnType<typeof useSpeech>;
