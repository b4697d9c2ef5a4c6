import { useRef } from "react";

/** Gives the header under which the server makes a thing once, however often this page sends the same order. */
export function useIdempotencyKey() {
  const last = useRef({ order: "", key: "" });
  return (sent: object) => {
    const order = JSON.stringify(sent);
    // `crypto.randomUUID` is missing on a plain HTTP address.
    if (order !== last.current.order)
      last.current = { order, key: crypto.getRandomValues(new Uint32Array(4)).join("-") };
    return { "idempotency-key": last.current.key };
  };
}
