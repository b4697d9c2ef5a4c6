import { useEffect } from "react";
import type { Dictation } from "./useDictation";

/** Space is free where it would neither type nor press anything: the page, the talk button, or the empty box. */
function spaceIsFree(target: EventTarget | null) {
  if (target instanceof HTMLTextAreaElement) return target.value === "" && target.closest(".composer") !== null;
  return target === document.body || (target instanceof Element && target.matches(".talk"));
}

export function useTalkKeys(voice: Dictation) {
  useEffect(() => {
    function down(event: KeyboardEvent) {
      if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.isComposing) return;
      const objects = event.key === "F9" && voice.objecting;
      const talks = event.key === "F8" || (event.key === " " && (voice.mode === "key" || spaceIsFree(event.target)));
      const ends = event.key === "Enter" && voice.mode === "open" && event.target === document.body;
      if (!objects && !ends && !(talks && voice.ready)) return;
      event.preventDefault();
      if (event.repeat) return;
      if (objects) voice.rise();
      else if (voice.mode === "open") voice.finish();
      else voice.press();
    }
    const up = ({ key }: KeyboardEvent) => (key === "F8" || key === " ") && voice.release();
    const listening = new AbortController();
    addEventListener("keydown", down, listening);
    addEventListener("keyup", up, listening);
    addEventListener("blur", voice.release, listening);
    return () => listening.abort();
  });
}
