import { useMutation } from "@tanstack/react-query";
import { FileDown, Pencil, Play, Square } from "lucide-react";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { api, body, byId } from "../api/client";
import { paths } from "../app/paths";
import { mainTagOf, useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { Reason } from "../reasons/Reason";
import { Button, IconButton } from "../ui/Button";
import { Failure, Notice, Waiting } from "../ui/states";
import { Answer } from "./Answer";
import { AskForm } from "./AskForm";
import { Calls, Fold } from "./Calls";
import { Plan } from "./Plan";
import { type Doing, type Exchange, pathOf, type Question, remember, useCommand } from "./queries";

type Props = { id: string; exchange: Exchange; latest: boolean; doing: Doing | null };

function Asked({ id, exchange }: Pick<Props, "id" | "exchange">) {
  const t = useWords("consultation");
  const { cancel } = useWords("common");
  const { day } = useFormats();
  const navigate = useNavigate();
  const [editing, setEditing] = useState(false);
  const forking = useMutation({
    mutationFn: (question: Question) =>
      body(api.POST("/api/consultations/{id}/fork", { ...byId(id), body: { ...question, keep: exchange.index } })),
    onSuccess: (fork) => {
      remember(fork);
      void navigate(pathOf(fork.id));
    },
  });
  if (editing)
    return (
      <AskForm
        start={{ text: exchange.question, mode: exchange.mode, date: exchange.date }}
        label={t.edit}
        action={t.fork}
        busy={forking.isPending}
        error={forking.error}
        onAsk={forking.mutateAsync}
      >
        <Button onClick={() => setEditing(false)}>{cancel}</Button>
      </AskForm>
    );
  return (
    <div className="asked">
      <div>
        <p className="prose" lang={mainTagOf(exchange.question)}>
          {exchange.question}
        </p>
        <p className="muted fine">
          {t.modes[exchange.mode]}
          {exchange.date && ` · ${t.asOf} ${day(exchange.date)}`}
        </p>
      </div>
      <IconButton icon={Pencil} label={t.edit} onClick={() => setEditing(true)} />
    </div>
  );
}

export function ExchangeEntry({ id, exchange, latest, doing }: Props) {
  const t = useWords("consultation");
  const place = { id, exchange: exchange.index };
  const command = useCommand((verb: "stop" | "resume") => body(api.POST(`/api/consultations/{id}/${verb}`, byId(id))));
  const calls = exchange.calls.filter((call) => call.step === null);
  const resume = latest && (
    <>
      {exchange.status === "paused" && (
        <Link className="button small" to={paths.settings()}>
          {t.toSettings}
        </Link>
      )}
      <Button look="small" icon={Play} onClick={() => command.mutate("resume")}>
        {t.resume}
      </Button>
    </>
  );
  return (
    <article className="exchange stack" data-exchange={exchange.index} data-status={exchange.status}>
      <h2 className="unseen">{t.question({ number: exchange.index + 1 })}</h2>
      <Asked id={id} exchange={exchange} />
      {exchange.steps.length > 0 && <Plan place={place} exchange={exchange} />}
      {calls.length > 0 && (
        <Fold title={<span>{t.calls({ count: calls.length })}</span>}>
          <Calls place={place} calls={calls} />
        </Fold>
      )}
      {exchange.status === "working" && (
        <div className="row spread">
          <Waiting>{t.doing[doing ?? "researching"]}</Waiting>
          <Button look="small" icon={Square} onClick={() => command.mutate("stop")}>
            {t.stop}
          </Button>
        </div>
      )}
      {(exchange.status === "stopped" || exchange.status === "paused") && (
        <Notice tone={exchange.reason ? "warn" : "info"} actions={resume}>
          {exchange.reason ? <Reason reason={exchange.reason} /> : t.stopped}
        </Notice>
      )}
      <Failure error={command.error} />
      {exchange.files.length > 0 && (
        <div className="row">
          {exchange.files.map((file) => (
            <a key={file.id} className="button made" href={`/api/consultations/${id}/files/${file.id}`} download>
              <FileDown />
              {file.name}
            </a>
          ))}
        </div>
      )}
      {exchange.answer && <Answer answer={exchange.answer} />}
    </article>
  );
}
