import type { JSX } from 'preact';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { type SkillTrend, skillTrend } from '../../../../shared/history/habits.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import './trend.css';

const PLOT = { left: 28, width: 286, top: 7, height: 90 };

function changeOf({ games, before, after }: NonNullable<SkillTrend['halves']>): string {
  if (after === before) return TEXT.steady(games, after);
  return (after > before ? TEXT.rose : TEXT.fell)(games, after, before);
}

function coverageOf(scored: number, all: number): string {
  if (scored === all) return TEXT.allScored;
  return scored === 0 ? TEXT.noneScored : TEXT.someScored(scored, all);
}

/** The coach's skill scores, game by game. */
export function Trend({ counted }: { counted: Summary[] }): JSX.Element | null {
  if (counted.length === 0) return null;
  const trend = skillTrend(counted);
  return (
    <>
      <h2>{TEXT.skill}</h2>
      <div class="trend">
        {trend && (
          <p>
            <b>{TEXT.meanSkill(trend.mean, trend.scores.length)}</b> {trend.halves && changeOf(trend.halves)}
          </p>
        )}
        {trend && trend.scores.length > 1 && <Plot scores={trend.scores} line={trend.line} />}
        <p class="help">
          {trend && trend.scores.length > 1 && TEXT.trendKey} {coverageOf(trend?.scored ?? 0, counted.length)}
        </p>
      </div>
    </>
  );
}

function Plot({ scores, line }: { scores: number[]; line: number[] }): JSX.Element {
  const x = (at: number): number => PLOT.left + (PLOT.width * at) / (scores.length - 1);
  const y = (score: number): number => PLOT.top + PLOT.height * (1 - score / 100);
  return (
    <svg viewBox="0 0 320 104" role="img" aria-label={TEXT.scores(scores)}>
      {[0, 50, 100].map((score) => (
        <g key={score}>
          <path d={`M${PLOT.left - 4} ${y(score)}H320`} />
          <text x={PLOT.left - 8} y={y(score) + 3}>
            {score}
          </text>
        </g>
      ))}
      {scores.map((score, at) => (
        <circle key={at} cx={x(at)} cy={y(score)} r={2} />
      ))}
      <polyline points={line.map((score, at) => `${x(at)},${y(score)}`).join(' ')} />
    </svg>
  );
}
