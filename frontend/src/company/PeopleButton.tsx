import { useMutation, useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { reread, useMe } from "../account/me";
import { Secret } from "../account/Secret";
import { api, body, byId } from "../api/client";
import { refreshBranch } from "../api/queries";
import type { Branch, Schema } from "../api/types";
import { paths } from "../app/paths";
import { isHost } from "../courtroom/may";
import { useWords } from "../preferences/words";
import { settingsQuery } from "../settings/queries";
import { Badge, Informed } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { Failure, Loaded } from "../ui/states";
import { Presence } from "./Company";
import { useHandOver, usePresent } from "./queries";

function Attendees({ branch }: { branch: Branch }) {
  const t = useWords("company");
  const present = usePresent(branch) ?? [];
  const handOver = useHandOver(branch);
  const [doomed, setDoomed] = useState<string>();
  const remove = useMutation({
    mutationFn: (account: string) =>
      body(api.DELETE("/api/branches/{id}/guests/{account}", { params: { path: { id: branch.id, account } } })),
    onSuccess: () => refreshBranch(branch.id),
  });
  return (
    <>
      <ul className="ruled">
        {branch.company?.people.map(({ account, name, seat, you, host, away, informed }) => (
          <li key={account} className="row spread" aria-label={name}>
            <span className="row">
              <Presence present={you || present.includes(account)} />
              <strong>{name}</strong>
              <span className="muted small">{seat}</span>
              {host && <Badge>{t.host}</Badge>}
              {informed && <Informed />}
            </span>
            {isHost(branch) && !you && (
              <span className="row">
                <Button look="small" onClick={() => handOver.mutate({ account, away: !away })}>
                  {away ? t.giveBack : t.handOver}
                </Button>
                {doomed === account ? (
                  <Button look="small danger" onClick={() => remove.mutate(account)}>
                    {t.removeForGood}
                  </Button>
                ) : (
                  <Button look="small quiet" onClick={() => setDoomed(account)}>
                    {t.remove}
                  </Button>
                )}
              </span>
            )}
          </li>
        ))}
      </ul>
      <Failure error={handOver.error ?? remove.error} />
    </>
  );
}

function HostDialog({ branch, onClose }: { branch: Branch; onClose: () => void }) {
  const t = useWords("company");
  const { id, company, waiting_for } = branch;
  const signUp = useQuery(settingsQuery).data?.sign_up;
  const seats = useQuery({
    queryKey: ["seats", id, company?.people.length],
    queryFn: () => body(api.GET("/api/branches/{id}/seats", byId(id))),
    // Those against the host come first.
    select: (all) => all.toSorted((a, b) => +(b.role === "counsel" && !b.yours) - +(a.role === "counsel" && !a.yours)),
  });
  const onSuccess = () => reread(["seats", id]);
  const invite = useMutation({
    mutationFn: (fields: FormData) =>
      body(api.POST("/api/branches/{id}/invitations", { ...byId(id), body: { seat: `${fields.get("seat")}` } })),
    onSuccess,
  });
  const revoke = useMutation({
    mutationFn: (token: string) =>
      body(api.DELETE("/api/branches/{id}/invitations/{token}", { params: { path: { id, token } } })),
    onSuccess,
  });
  const named = ({ title, yours }: Schema<"OpenSeat">) => (yours ? t.coCounsel({ seat: title }) : title);
  const inviting = (all: Schema<"OpenSeat">[]) => (
    <>
      <Field label={t.inviteAs} hint={signUp ? t.inviteHint : `${t.inviteHint} ${t.needsAccount}`}>
        <select name="seat">
          {all.map((seat) => (
            <option key={seat.id} value={seat.id}>
              {named(seat)}
            </option>
          ))}
        </select>
      </Field>
      <ul className="ruled" aria-live="polite">
        {all.flatMap((seat) =>
          seat.links.map((token) => (
            <li key={token} className="stack tight">
              <div className="row spread">
                <strong className="small">{named(seat)}</strong>
                <Button look="small quiet" onClick={() => revoke.mutate(token)}>
                  {t.revoke}
                </Button>
              </div>
              <Secret label={t.linkFor({ seat: named(seat) })} value={location.origin + paths.invited(token)} />
            </li>
          )),
        )}
      </ul>
    </>
  );
  return (
    <Dialog
      wide
      title={t.people}
      description={t.peopleLead}
      confirm={waiting_for ? t.makeLink : undefined}
      request={invite}
      onConfirm={invite.mutate}
      onClose={onClose}
    >
      <Attendees branch={branch} />
      {waiting_for && <Loaded query={seats}>{inviting}</Loaded>}
      <Failure error={revoke.error} />
    </Dialog>
  );
}

function GuestDialog({ branch, onClose }: { branch: Branch; onClose: () => void }) {
  const t = useWords("company");
  const navigate = useNavigate();
  const leave = useMutation({
    mutationFn: () => body(api.POST("/api/branches/{id}/leave", byId(branch.id))),
    onSuccess: () => navigate("/"),
  });
  return (
    <Dialog
      danger
      title={t.people}
      description={t.leaveLead}
      confirm={t.leave}
      request={leave}
      onConfirm={() => leave.mutate()}
      onClose={onClose}
    >
      <Attendees branch={branch} />
    </Dialog>
  );
}

/** Opens the list of those in the hearing, where its host invites others. */
export function PeopleButton({ branch, look = "small" }: { branch: Branch; look?: string }) {
  const t = useWords("company");
  const [open, setOpen] = useState(false);
  const possible = useMe()?.accounts && !branch.assigned && !branch.auto && branch.waiting_for !== null;
  const People = isHost(branch) ? HostDialog : GuestDialog;
  if (!possible && !branch.company) return null;
  return (
    <>
      <Button look={look} icon={Users} onClick={() => setOpen(true)}>
        {branch.company ? t.people : t.invite}
      </Button>
      {open && <People branch={branch} onClose={() => setOpen(false)} />}
    </>
  );
}
