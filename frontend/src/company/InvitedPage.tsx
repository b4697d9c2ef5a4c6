import { useMutation, useQuery } from "@tanstack/react-query";
import { Navigate, useNavigate, useParams } from "react-router";
import { Entrance } from "../account/Entrance";
import { useMe } from "../account/me";
import { api, body, hasStatus } from "../api/client";
import { remember } from "../api/queries";
import { Missing } from "../app/DeadEnds";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { useTitle } from "../ui/Page";
import { Failure, Loaded } from "../ui/states";

/** Where an invitation leads. It opens without an account. */
export function InvitedPage() {
  const t = useWords("company");
  const { token = "" } = useParams();
  const navigate = useNavigate();
  const account = useMe()?.account;
  const address = { params: { path: { token } } };
  const found = useQuery({
    queryKey: ["invitation", token, account?.id],
    queryFn: () => body(api.GET("/api/invitations/{token}", address)),
  });
  const accept = useMutation({
    mutationFn: () => body(api.POST("/api/invitations/{token}", address)),
    onSuccess(branch) {
      remember(branch);
      void navigate(paths.branch(branch.id), { replace: true });
    },
  });
  useTitle(t.invitation);
  if (hasStatus(found.error, 404) || hasStatus(found.error, 409)) return <Missing why={found.error?.message} />;
  return (
    <div className="page">
      <Loaded query={found}>
        {({ title, host, seat, branch, sign_up }) => {
          const lead = t.invitedAs({ host, seat });
          if (branch) return <Navigate to={paths.branch(branch)} replace />;
          if (!account)
            return (
              <Entrance
                title={title}
                lead={lead}
                code={sign_up ? token : undefined}
                onEntered={() => accept.mutate()}
              />
            );
          return (
            <div className="card stack sign-in">
              <h1>{title}</h1>
              <p className="muted">{lead}</p>
              <Failure error={accept.error} />
              <Button look="primary" disabled={accept.isPending} onClick={() => accept.mutate()}>
                {t.takeSeat({ name: account.name })}
              </Button>
            </div>
          );
        }}
      </Loaded>
    </div>
  );
}
