import type { KeyboardEvent } from "react";

/** Plain Enter, outside an input method. Safari ends the composition first, and marks its Enter only by code 229. */
const isSendKey = ({ key, shiftKey, nativeEvent }: KeyboardEvent) =>
  key === "Enter" && !shiftKey && !nativeEvent.isComposing && nativeEvent.keyCode !== 229;

/** A key handler for a text box in which Enter sends. A held key sends once. */
export const sendOnEnter = (send: () => void) => (event: KeyboardEvent) => {
  if (!isSendKey(event)) return;
  event.preventDefault();
  if (!event.repeat) send();
};
