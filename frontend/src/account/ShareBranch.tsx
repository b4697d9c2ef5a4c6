import { useMutation, useQuery } from "@tanstack/react-query";
import { Share2 } from "lucide-react";
import { useState } from "react";
import { api, body, byId } from "../api/client";
import { useWords } from "../preferences/words";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Field, filled } from "../ui/fields";
import { Failure, Notice } from "../ui/states";
import { reread, useMe } from "./me";
import { Secret } from "./Secret";

function Links({ id, onClose }: { id: string; onClose: () => void }) {
  const t = useWords("account");
  const alone = !useMe()?.accounts;
  const links = useQuery({
    queryKey: ["shares", id],
    queryFn: () => body(api.GET("/api/branches/{id}/shares", byId(id))),
  });
  const onSuccess = () => reread(["shares", id]);
  const make = useMutation({
    mutationFn(fields: FormData) {
      const [label = "", advocate = ""] = ["label", "advocate"].map((name) => filled(fields, name));
      const order = { label, advocate, with_review: fields.has("review") };
      return body(api.POST("/api/branches/{id}/shares", { ...byId(id), body: order }));
    },
    onSuccess,
  });
  const revoke = useMutation({
    mutationFn: (token: string) =>
      body(api.DELETE("/api/branches/{id}/shares/{token}", { params: { path: { id, token } } })),
    onSuccess,
  });
  return (
    <Dialog
      title={t.shareTitle}
      description={t.shareLead}
      confirm={t.makeLink}
      request={make}
      onConfirm={make.mutate}
      onClose={onClose}
    >
      {alone && <Notice>{t.thisMachineOnly}</Notice>}
      <Field label={t.linkAdvocate}>
        <input name="advocate" maxLength={200} autoComplete="name" />
      </Field>
      <Field label={t.linkLabel}>
        <input name="label" maxLength={200} />
      </Field>
      <Check name="review">{t.withReview}</Check>
      <ul className="ruled" aria-live="polite">
        {links.data?.map(({ token, label, with_review }) => (
          <li key={token} className="stack tight">
            <div className="row spread">
              <span className="row">
                <strong>{label}</strong>
                <Badge tone={with_review ? "warn" : "plain"}>{with_review ? t.recordAndReview : t.recordOnly}</Badge>
              </span>
              <Button look="small quiet" onClick={() => revoke.mutate(token)}>
                {t.revoke}
              </Button>
            </div>
            <Secret label={t.link} value={`${location.origin}/watch/${token}`} />
          </li>
        ))}
      </ul>
      <Failure error={links.error ?? revoke.error} />
    </Dialog>
  );
}

export function ShareBranch({ id }: { id: string }) {
  const t = useWords("account");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="small" icon={Share2} onClick={() => setOpen(true)}>
        {t.share}
      </Button>
      {open && <Links id={id} onClose={() => setOpen(false)} />}
    </>
  );
}
