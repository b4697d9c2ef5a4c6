import "./classes.css";
import { useQuery } from "@tanstack/react-query";
import { KeyRound, Plus } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, body } from "../api/client";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/fields";
import { Page } from "../ui/Page";
import { Empty, Loaded } from "../ui/states";
import { classesQuery, useChange } from "./queries";

function NewClass({ onClose }: { onClose: () => void }) {
  const t = useWords("classes");
  const navigate = useNavigate();
  const make = useChange(
    (fields: FormData) => body(api.POST("/api/classes", { body: { name: `${fields.get("name")}` } })),
    ({ id }) => navigate(paths.class(id)),
  );
  return (
    <Dialog
      title={t.newClass}
      description={t.newClassLead}
      confirm={t.makeClass}
      request={make}
      onConfirm={make.mutate}
      onClose={onClose}
    >
      <Field label={t.className}>
        <input name="name" required maxLength={200} autoComplete="off" />
      </Field>
    </Dialog>
  );
}

export function ClassesPage() {
  const t = useWords("classes");
  const classes = useQuery(classesQuery);
  const [making, setMaking] = useState(false);
  const actions = (
    <>
      <Link className="button" to={paths.join()}>
        <KeyRound />
        {t.joinWithCode}
      </Link>
      <Button icon={Plus} onClick={() => setMaking(true)}>
        {t.newClass}
      </Button>
    </>
  );
  return (
    <Page title={t.title} lead={t.lead} actions={actions}>
      <Loaded query={classes}>
        {(all) =>
          all.length === 0 ? (
            <Empty title={t.noClasses}>{t.noClassesLead}</Empty>
          ) : (
            <ul className="grid">
              {all.map(({ id, name, coach, standing, students }) => (
                <li key={id} className="card case">
                  <p className="eyebrow">{standing === "coach" ? t.youCoach : t.coachedBy({ coach })}</p>
                  <h2>
                    <Link to={paths.class(id)}>{name}</Link>
                  </h2>
                  <p className="case-summary">{t.studentCount({ count: students })}</p>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      {making && <NewClass onClose={() => setMaking(false)} />}
    </Page>
  );
}
