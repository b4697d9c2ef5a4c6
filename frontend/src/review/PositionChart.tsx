import { type MouseEvent, use, useState } from "react";
import type { Reviewed, Schema } from "../api/types";
import { tag, useFormats } from "../preferences/language";
import { ShowTurn } from "../transcript/TurnLink";
import { runs, scale, steps } from "../ui/plot";
import { useWidth } from "../ui/useWidth";
import { useReviewWords } from "./useReviewWords";

const HEIGHT = 230;
const [LEFT, TOP, BOTTOM] = [30, 24, HEIGHT - 8];

export function PositionChart({ report, branch }: { report: Schema<"Report">; branch: Reviewed }) {
  const t = useReviewWords();
  const { number } = useFormats();
  const showTurn = use(ShowTurn);
  const [frame, width] = useWidth();
  const [pointed, setPointed] = useState<number>();
  const { chart } = report;
  const lang = tag(branch.language);
  const reach = Math.ceil(Math.max(4, ...chart.flatMap((each) => [Math.abs(each.margin), Math.abs(each.potential)])));
  const x = scale([0, chart.length], [LEFT, width]);
  const y = scale([-reach, reach], [BOTTOM, TOP + 6]);
  const line = (of: "margin" | "potential") => `${steps(chart.map((each) => [x(each.turn), y(each[of])]))}H${width}`;
  const area = `${line("margin")}V${y(0)}H${LEFT}Z`;
  const turnAt = ({ clientX, currentTarget }: MouseEvent) => {
    const at = scale([LEFT, width], [0, chart.length])(clientX - currentTarget.getBoundingClientRect().left);
    return Math.min(Math.max(Math.floor(at), 0), chart.length - 1);
  };
  const shown = chart[pointed ?? chart.length - 1];
  const turn = shown && branch.turns[shown.turn];
  return (
    <figure className="card chart stack tight">
      <div ref={frame}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard reaches each turn by the links under the chart */}
        <svg
          width={width}
          height={HEIGHT}
          role="img"
          aria-label={t.chart}
          onPointerMove={(event) => setPointed(turnAt(event))}
          onPointerLeave={() => setPointed(undefined)}
          onClick={(event) => showTurn(turnAt(event))}
        >
          {runs(chart.map((each) => each.stage)).map(({ value, from, to }, at) => (
            <svg key={from} x={x(from)} width={x(to) - x(from)} aria-hidden>
              <rect className={at % 2 ? "band" : "band odd"} width="100%" height={BOTTOM} />
              <text x={5} y={15}>
                {x(to) - x(from) > 62 && branch.stages.find((stage) => stage.id === value)?.title}
              </text>
            </svg>
          ))}
          <clipPath id="ahead">
            <rect width={width} height={y(0)} />
          </clipPath>
          <clipPath id="behind">
            <rect y={y(0)} width={width} height={HEIGHT} />
          </clipPath>
          <path className="area good" d={area} clipPath="url(#ahead)" />
          <path className="area bad" d={area} clipPath="url(#behind)" />
          <path className="axis" d={`M${LEFT},${y(0)}H${width}`} />
          {[reach, 0, -reach].map((value) => (
            <text key={value} x={LEFT - 6} y={y(value) + 4} textAnchor="end">
              {value > 0 ? `+${value}` : value}
            </text>
          ))}
          <path className="line potential" d={line("potential")} />
          <path className="line" d={line("margin")} />
          {report.turning_points.map((point, at) => (
            <circle
              key={at}
              className={point.in_my_favour ? "good" : "bad"}
              cx={x(point.turn + 0.5)}
              cy={y(chart[point.turn]?.margin ?? 0)}
              r={5}
            />
          ))}
          {pointed !== undefined && <path className="axis" d={`M${x(pointed + 0.5)},${TOP}V${BOTTOM}`} />}
        </svg>
      </div>
      {shown && turn && (
        <figcaption className="stack tight fine">
          <div className="row wide figures">
            <span className="key">
              {t.margin} <strong>{number(shown.margin)}</strong>
            </span>
            <span className="key potential">
              {t.potential} <strong>{number(shown.potential)}</strong>
            </span>
          </div>
          <p className="muted one-line" lang={lang}>
            #{turn.index + 1} {turn.speaker}: {turn.text.slice(0, 240)}
          </p>
        </figcaption>
      )}
    </figure>
  );
}
