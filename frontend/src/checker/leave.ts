import { useQuery } from "@tanstack/react-query";
import { LEAVE_TO_SEND, ONLY_USER, useMe } from "../account/me";
import { useStored } from "../preferences/stored";
import { settingsQuery } from "../settings/queries";

const NO_ANSWERS: Record<string, boolean | null> = {};

/** Whether this user lets citations go to the public services. Null until they have answered. */
export function useLeaveToSend() {
  const me = useMe();
  const user = me?.account?.id ?? ONLY_USER;
  const [answers, keep] = useStored(LEAVE_TO_SEND, NO_ANSWERS);
  // The server's setting is a user's own answer only where there is one user.
  const setting = useQuery({ ...settingsQuery, enabled: !me?.accounts }).data?.send_citations;
  const answer = answers[user] ?? (me?.accounts ? null : setting) ?? null;
  return [answer, (allowed: boolean | null) => keep({ ...answers, [user]: allowed })] as const;
}
