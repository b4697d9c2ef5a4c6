import { useWords } from "../preferences/words";
import "./own-case.css";
import { useQuery } from "@tanstack/react-query";
import { ArrowRight, Trash2 } from "lucide-react";
import { useRef, useState } from "react";
import { Link, Navigate, useNavigate, useParams } from "react-router";
import { api, body, hasStatus } from "../api/client";
import { Missing } from "../app/DeadEnds";
import { paths, type Step } from "../app/paths";
import { Reading } from "../documents/Reading";
import { Editor } from "../editor/Editor";
import { Button } from "../ui/Button";
import { Page, Section } from "../ui/Page";
import { Loaded } from "../ui/states";
import { DropZone, Sketch } from "./AddPapers";
import { Check } from "./check/Check";
import { Erase } from "./Erase";
import { nonePublic } from "./MakePublic";
import { OtherWays } from "./OtherWays";
import { Papers } from "./Papers";
import { byFile, type OwnCase, ownCaseQuery } from "./queries";
import { Ready } from "./Ready";
import { type Uploading, useUpload } from "./useUpload";

const STEPS: Step[] = ["papers", "draft", "ready", "edit"];

const isOpen = (step: Step, own?: OwnCase) => step === "papers" || (step === "draft" ? !!own : !!own?.playable);

function Steps({ own, current }: { own?: OwnCase; current: Step }) {
  const t = useWords("own-case");
  return (
    <nav className="tabs" aria-label={t.stepsLabel}>
      {STEPS.map((step) =>
        isOpen(step, own) ? (
          <Link key={step} to={paths.ownCase(own?.id, step)} aria-current={step === current && "page"}>
            {t.steps[step]}
          </Link>
        ) : (
          <span key={step} aria-disabled>
            {t.steps[step]}
          </span>
        ),
      )}
    </nav>
  );
}

function Gather({ own, uploading, onSketch }: { own?: OwnCase; uploading: Uploading; onSketch: () => void }) {
  const t = useWords("own-case");
  return (
    <div className="with-aside">
      <div className="stack loose">
        <DropZone {...uploading} />
        {!!own?.files.length && (
          <Section title={t.papers} lead={t.papersLead}>
            <Papers own={own} />
            <Link className={nonePublic(own) ? "button" : "button primary"} to={paths.ownCase(own.id, "draft")}>
              {t.toDraft}
              <ArrowRight />
            </Link>
          </Section>
        )}
      </div>
      <div className="stack loose">
        <Section title={own?.files.length ? t.addSketch : t.noPapers}>
          <Sketch upload={uploading.upload} onSent={onSketch} />
          {!own && <OtherWays />}
        </Section>
      </div>
    </div>
  );
}

function Drafted({ own, step }: { own: OwnCase; step: Step }) {
  if (!isOpen(step, own)) return <Navigate replace to={paths.ownCase(own.id, own.files.length ? "draft" : "papers")} />;
  if (step === "draft") return <Check own={own} />;
  if (step === "ready") return <Ready own={own} />;
  return step === "edit" && <Editor id={own.id} />;
}

export function OwnCasePage() {
  const t = useWords("own-case");
  const navigate = useNavigate();
  const { id, step: named = "papers" } = useParams();
  const step = STEPS.find((each) => each === named);
  const [erasing, setErasing] = useState(false);
  const query = useQuery({ ...ownCaseQuery(id ?? ""), enabled: id !== undefined && !erasing });
  const own = query.data;
  const added = useRef(id);
  const uploading = useUpload(id, (target) => {
    added.current = target;
    if (!id) void navigate(paths.ownCase(target), { replace: true });
  });
  if (!step || hasStatus(query.error, 404)) return <Missing />;

  const erase = own && (
    <Button icon={Trash2} onClick={() => setErasing(true)}>
      {t.erase}
    </Button>
  );
  const load = (file: string) => body(api.GET("/api/own-cases/{id}/files/{file}", byFile(id ?? "", file)));
  return (
    <Reading scope={id ?? ""} load={load}>
      <Page title={own?.title ?? t.title} lead={step === "papers" && t.lead} actions={erase}>
        <Steps own={own} current={step} />
        {step === "papers" && (
          <Gather own={own} uploading={uploading} onSketch={() => navigate(paths.ownCase(added.current, "draft"))} />
        )}
        {id && <Loaded query={query}>{(data) => <Drafted key={id} own={data} step={step} />}</Loaded>}
      </Page>
      {erasing && id && (
        <Erase id={id} onErased={() => navigate("/", { state: "erased" })} onClose={() => setErasing(false)} />
      )}
    </Reading>
  );
}
