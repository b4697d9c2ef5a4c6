import { useFormats } from "../preferences/language";
import { useWords } from "../preferences/words";
import { scale } from "../ui/plot";
import { useWidth } from "../ui/useWidth";

/** One skill's scores, the oldest first. `times` says when each was earned. */
export function Trend({ title, scores, times }: { title: string; scores: number[]; times?: string[] }) {
  const t = useWords("progress");
  const { number } = useFormats();
  const [frame, width] = useWidth();
  const [x, y] = [scale([0, scores.length - 1], [30, width - 8]), scale([1, 10], [84, 8])];
  return (
    <li className="card chart stack tight">
      <div className="row spread">
        <div>
          <h2 className="eyebrow">{title}</h2>
          <p className="muted fine">
            {t.average} {number(scores.reduce((sum, score) => sum + score) / scores.length)}
          </p>
        </div>
        <p className="score">
          <strong>{scores.at(-1)}</strong> / 10
        </p>
      </div>
      <div ref={frame}>
        <svg width={width} height={92} role="img" aria-label={`${title}: ${scores.join(", ")}`}>
          {[1, 5, 10].map((score) => (
            <g key={score}>
              <text x={14} y={y(score) + 4} textAnchor="end">
                {score}
              </text>
              <path className="axis" opacity={0.3} d={`M20,${y(score)}H${width}`} />
            </g>
          ))}
          <polyline className="line" points={scores.map((score, at) => `${x(at)},${y(score)}`).join(" ")} />
          {scores.map((score, at) => (
            <circle key={at} cx={x(at)} cy={y(score)} r={4}>
              {times && <title>{`${times[at]}: ${score}`}</title>}
            </circle>
          ))}
        </svg>
      </div>
      {times && (
        <p className="row spread muted fine">
          {[...new Set([times[0], times.at(-1)])].map((time) => (
            <span key={time}>{time}</span>
          ))}
        </p>
      )}
    </li>
  );
}
