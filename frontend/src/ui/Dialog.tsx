import * as Modal from "@radix-ui/react-dialog";
import { type ReactNode, useState } from "react";
import { useWords } from "../preferences/words";
import { Button } from "./Button";
import { Failure } from "./states";

/** The second half of a double click on its opener must not dismiss a dialog. */
const DOUBLE_CLICK = 500;

type Props = {
  title: ReactNode;
  description?: ReactNode;
  /** Without it, the dialog only shows something. */
  confirm?: string;
  danger?: boolean;
  wide?: boolean;
  /** The request that confirming makes. */
  request?: { isPending: boolean; isSuccess?: boolean; error: Error | null };
  onConfirm?: (fields: FormData) => void;
  onClose: () => void;
  children?: ReactNode;
};

/** A modal form with one action. It is open for as long as it is mounted. */
export function Dialog({ title, description, confirm, danger, wide, request, onConfirm, onClose, children }: Props) {
  const t = useWords("common");
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  const [opened] = useState(() => performance.now());
  return (
    <Modal.Root open onOpenChange={onClose}>
      <Modal.Portal>
        {/* Radix's overlay locks scrolling by an inline style sheet, which the content security policy refuses. */}
        <div className="overlay" />
        <Modal.Content
          asChild
          onPointerDownOutside={(event) =>
            event.detail.originalEvent.timeStamp - opened < DOUBLE_CLICK && event.preventDefault()
          }
          onCloseAutoFocus={() => opener?.focus()}
        >
          <div className={wide ? "dialog wide" : "dialog"}>
            <form
              onSubmit={(event) => {
                event.preventDefault();
                onConfirm?.(new FormData(event.currentTarget));
              }}
            >
              <div className="dialog-body stack">
                <Modal.Title>{title}</Modal.Title>
                <Modal.Description className="muted">{description}</Modal.Description>
                {children}
                <Failure error={request?.error ?? null} />
              </div>
              <div className="dialog-actions">
                <Button onClick={onClose}>{confirm && !request?.isSuccess ? t.cancel : t.close}</Button>
                {confirm && (
                  <Button type="submit" look={danger ? "danger" : "primary"} disabled={request?.isPending}>
                    {confirm}
                  </Button>
                )}
              </div>
            </form>
          </div>
        </Modal.Content>
      </Modal.Portal>
    </Modal.Root>
  );
}
