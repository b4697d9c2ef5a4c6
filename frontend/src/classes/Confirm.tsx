import { useState } from "react";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useChange } from "./queries";

type Props = {
  label: string;
  title: string;
  /** All that it does. */
  description: string;
  look?: string;
  send: () => Promise<unknown>;
  onDone?: () => unknown;
};

/** A button for what cannot be taken back, with the dialog that says so. */
export function Confirm({ label, title, description, look = "quiet", send, onDone }: Props) {
  const [asking, setAsking] = useState(false);
  const request = useChange(send, () => {
    setAsking(false);
    return onDone?.();
  });
  return (
    <>
      <Button look={look} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <Dialog
          danger
          title={title}
          description={description}
          confirm={label}
          request={request}
          onConfirm={() => request.mutate()}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
