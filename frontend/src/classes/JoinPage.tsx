import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "react-router";
import { Entrance } from "../account/Entrance";
import { useMe } from "../account/me";
import { api, body } from "../api/client";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Field } from "../ui/fields";
import { useTitle } from "../ui/Page";
import { Failure, Loaded } from "../ui/states";
import { joiningQuery, useChange } from "./queries";

function AskForCode({ error }: { error: Error | null }) {
  const t = useWords("classes");
  const navigate = useNavigate();
  return (
    <form
      className="card stack sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(paths.join(`${new FormData(event.currentTarget).get("code")}`.trim()));
      }}
    >
      <h1>{t.joinWithCode}</h1>
      <Field label={t.code} hint={t.codeHint}>
        <input name="code" required maxLength={40} autoComplete="off" autoCapitalize="characters" />
      </Field>
      <Failure error={error} />
      <Button type="submit" look="primary">
        {t.goOn}
      </Button>
    </form>
  );
}

/** Where a class's link leads. It opens without an account. */
export function JoinPage() {
  const t = useWords("classes");
  const { code = "" } = useParams();
  const navigate = useNavigate();
  const me = useMe();
  const found = useQuery({ ...joiningQuery(code), enabled: code !== "" });
  const join = useChange(
    () => body(api.POST("/api/classes/join", { body: { code } })),
    ({ id }) => navigate(paths.class(id), { replace: true }),
  );
  useTitle(t.joinWithCode);
  if (!code || found.error) return <AskForCode error={found.error} />;
  return (
    <Loaded query={found}>
      {({ name, sign_up }) =>
        me?.account ? (
          <div className="card stack sign-in">
            <h1>{t.joinTitle({ name })}</h1>
            <p className="muted">{t.whatCoachSees}</p>
            <Failure error={join.error} />
            <Button look="primary" disabled={join.isPending} onClick={() => join.mutate()}>
              {t.joinAs({ name: me.account.name })}
            </Button>
          </div>
        ) : (
          <Entrance
            title={t.joinTitle({ name })}
            lead={t.whatCoachSees}
            code={sign_up ? code : undefined}
            onEntered={() => join.mutate()}
          />
        )
      }
    </Loaded>
  );
}
