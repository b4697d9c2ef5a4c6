import "./classes.css";
import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "react-router";
import { api, body, byId, hasStatus } from "../api/client";
import { Missing } from "../app/DeadEnds";
import { paths } from "../app/paths";
import { useWords } from "../preferences/words";
import { Page, Section } from "../ui/Page";
import { Empty, Loaded, Notice } from "../ui/states";
import { CoachedClass } from "./CoachedClass";
import { Confirm } from "./Confirm";
import { type Class, classQuery, workQuery } from "./queries";
import { WorkItem } from "./Work";

function StudiedClass({ group: { id, name, coach } }: { group: Class }) {
  const t = useWords("classes");
  const navigate = useNavigate();
  const work = useQuery({ ...workQuery, select: (all) => all.filter((each) => each.assignment.class_id === id) });
  const leave = (
    <Confirm
      label={t.leave}
      title={t.leaveTitle({ name })}
      description={t.leaveLead}
      send={() => body(api.POST("/api/classes/{id}/leave", byId(id)))}
      onDone={() => navigate(paths.class())}
    />
  );
  return (
    <Page title={name} lead={t.coachedBy({ coach })}>
      <Notice>{t.whatCoachSees}</Notice>
      <Section title={t.assignments}>
        <Loaded query={work}>
          {(all) =>
            all.length === 0 ? (
              <Empty title={t.noAssignments}>{t.noWorkLead}</Empty>
            ) : (
              <ul className="card ruled">
                {all.map((each) => (
                  <WorkItem key={each.assignment.id} work={each} inClass />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Section>
      <div className="row">{leave}</div>
    </Page>
  );
}

export function ClassPage() {
  const query = useQuery(classQuery(useParams().id ?? ""));
  if (hasStatus(query.error, 404)) return <Missing why={query.error?.message} />;
  return (
    <Loaded query={query}>
      {(group) => (group.standing === "coach" ? <CoachedClass group={group} /> : <StudiedClass group={group} />)}
    </Loaded>
  );
}
