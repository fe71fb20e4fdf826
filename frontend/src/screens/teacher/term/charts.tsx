// Progress, as pictures.

import { _, listed, locale } from "../../../i18n";
import { Panel } from "../parts";
import styles from "./charts.module.css";

interface Bar {
  label: string;
  size: number;
  text?: string;
}

/** A bar for each thing. The longest fills the width, unless the size that does is given. */
export function Bars({ title, bars, whole }: { title: string; bars: Bar[]; whole?: number }) {
  if (!bars.length) return null;
  const longest = whole ?? Math.max(...bars.map(({ size }) => size));
  return (
    <Panel title={title}>
      <ul class={styles.bars}>
        {bars.map(({ label, size, text }) => (
          <li key={label}>
            <span>{label}</span> <i style={{ width: `${(100 * size) / longest}%` }} />
            <b>{text ?? size}</b>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** The share of hands that a pupil got right in each of their last pieces of work. */
export function Trend({
  scores,
  last,
  large,
}: {
  scores: Api.Score[];
  last: number;
  large?: boolean;
}) {
  const shown = scores
    .filter(({ asked }) => asked)
    .slice(0, last)
    .reverse();
  if (!shown.length) return null;
  const [width, height, edge, margin] = large ? [480, 150, 10, 60] : [96, 32, 4, 0];
  const heightOf = (share: number) => edge + (1 - share) * (height - 2 * edge);
  const points = shown.map(({ right, asked }, place) => [
    shown.length > 1 ? edge + (place * (width - 2 * edge)) / (shown.length - 1) : width / 2,
    heightOf(right / asked),
  ]);
  const inWords = listed(
    shown.map(({ right, asked }) => _("{right} of {asked}", { right, asked })),
  );
  return (
    <svg
      class={large ? styles.large : styles.trend}
      viewBox={`${-margin} 0 ${width + margin} ${height}`}
      role="img"
      aria-label={_("Hands right, oldest first: {scores}", { scores: inWords })}
    >
      {(large ? [0, 0.5, 1] : [0.5]).map((share) => (
        <g key={share}>
          <line x2={width} y1={heightOf(share)} y2={heightOf(share)} />
          {large && (
            <text x={-4} y={heightOf(share)}>
              {share.toLocaleString(locale(), { style: "percent" })}
            </text>
          )}
        </g>
      ))}
      <polyline points={points.join(" ")} />
      {(large ? points : points.slice(-1)).map(([x, y]) => (
        <circle key={x} cx={x} cy={y} r={large ? 5 : 3} />
      ))}
    </svg>
  );
}
