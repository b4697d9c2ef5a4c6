import { Copy } from "lucide-react";
import { useRef, useState } from "react";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";

/** A token or a link, ready to be copied. */
export function Secret({ label, value }: { label: string; value: string }) {
  const t = useWords("account");
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  function copy() {
    box.current?.select();
    // Over plain HTTP a page has no clipboard, and the text is left selected.
    navigator.clipboard?.writeText(value).then(
      () => setCopied(true),
      () => {},
    );
  }
  return (
    <div className="row secret">
      <input ref={box} readOnly aria-label={label} value={value} onFocus={(event) => event.target.select()} />
      <Button look="small" icon={Copy} onClick={copy}>
        {copied ? t.copied : t.copy}
      </Button>
    </div>
  );
}
