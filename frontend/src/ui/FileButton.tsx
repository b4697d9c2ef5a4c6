import { Upload } from "lucide-react";
import { useRef } from "react";
import { Button } from "./Button";

type Props = { label: string; accept?: string; disabled?: boolean; onFile: (file: File) => void };

export function FileButton({ label, accept, disabled, onFile }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={Upload} disabled={disabled} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          // Otherwise choosing the same file again, after mending it, would do nothing.
          target.value = "";
        }}
      />
    </>
  );
}
