import { tagOf } from "../preferences/language";

/** A message that the server has worded, with its `code` set as code, and without a tag meant for programs. */
export function Reason({ reason }: { reason: string }) {
  return (
    <span lang={tagOf(reason)}>
      {reason
        .replace(/^\[[A-Z_]+\] /, "")
        .split(/`([^`]+)`/)
        .map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}
    </span>
  );
}
