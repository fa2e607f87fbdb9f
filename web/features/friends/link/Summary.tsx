import type { JSX } from 'preact';
import { MODE_NAMES } from '#text/first.ts';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import type { Mode } from '../../../../shared/game/modes.ts';
import type { OpenedLink } from '../../../../shared/links/replies.ts';
import { LANGUAGE_NAMES } from '../../../../shared/text/languages.ts';
import { Page } from '../../../ui/Page.tsx';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { type Player, scoreOf, type Visit } from './visit.ts';
import '../friends.css';
import './round.css';

const modeOf = ({ entries }: OpenedLink): Mode => entries[0]?.deal.mode as Mode;

const signOf = (won: boolean): string => (won ? '✓' : '✗');

export const nameOf = ({ players }: Visit, at: number): string => players[at]?.name || TEXT.player(at + 1);

export function headOf(opened: OpenedLink): { title: string; lead: string } {
  const { from, title = TEXT.round, entries } = opened;
  const language = entries[0]?.deal.language;
  const parts = [
    from && TEXT.from(from),
    MODE_NAMES[modeOf(opened)],
    language && LANGUAGE_NAMES[language],
    TEXT.puzzles(entries.length),
  ];
  return { title, lead: parts.filter(Boolean).join(' · ') };
}

/** A mark for each puzzle: full if solved, hollow if missed. The heading and the summary say the same in words. */
export function Marks({ results, count }: Pick<Player, 'results'> & { count: number }): JSX.Element {
  return (
    <span class="round-marks" aria-hidden="true">
      {Array.from({ length: count }, (_, at) => (
        <i key={at} class={results[at] && (results[at].won ? 'won' : 'lost')} />
      ))}
    </span>
  );
}

/** Names no answer, since classmates may still be playing. */
function summaryText(visit: Visit, player: Player): string {
  const hints = player.results.reduce((sum, result) => sum + result.hints, 0);
  const solved = TEXT.solved(scoreOf(player), visit.opened.entries.length);
  return [
    `${nameOf(visit, visit.current)} · ${headOf(visit.opened).title}`,
    hints > 0 ? `${solved}, ${TEXT.usedHints(hints)}` : solved,
    player.results.map(({ won }) => signOf(won)).join(''),
  ].join('\n');
}

interface SummaryProps {
  visit: Visit;
  carryOn(): void;
  nextPlayer(): void;
  switchTo(player: number): void;
}

export function Summary({ visit, carryOn, nextPlayer, switchTo }: SummaryProps): JSX.Element {
  const { opened, players, current } = visit;
  const player = players[current] as Player;
  const count = opened.entries.length;
  const left = count - player.results.length;
  const next = (
    <button type="button" class="button" onClick={nextPlayer}>
      {TEXT.nextPlayer}
    </button>
  );
  return (
    <Page {...headOf(opened)}>
      <section class="round-report" aria-label={TEXT.summary}>
        <bdi>{nameOf(visit, current)}</bdi>
        <strong>{TEXT.solved(scoreOf(player), count)}</strong>
        <Marks results={player.results} count={count} />
        {left > 0 && <p class="help">{TEXT.toPlay(left)}</p>}
      </section>
      {left > 0 ? (
        <div class="buttons even">
          <button type="button" class="button primary" onClick={carryOn}>
            {TEXT.carryOn}
          </button>
          {next}
        </div>
      ) : (
        <ShareButtons text={summaryText(visit, player)}>{next}</ShareButtons>
      )}
      {left < count && <Results mode={modeOf(opened)} results={player.results} />}
      {players.length > 1 && (
        <>
          <h2>{TEXT.others}</h2>
          <ul class="others">
            {players.map(
              (other, at) =>
                at !== current && (
                  <li key={at}>
                    <button type="button" onClick={() => switchTo(at)}>
                      <bdi>{nameOf(visit, at)}</bdi> <span>{TEXT.solved(scoreOf(other), count)}</span>
                    </button>
                  </li>
                ),
            )}
          </ul>
        </>
      )}
    </Page>
  );
}

function Results({ mode, results }: Pick<Player, 'results'> & { mode: Mode }): JSX.Element {
  return (
    <table class="round-results">
      <thead>
        <tr>
          {[TEXT.answer, TEXT.result, TEXT.spent(mode), TEXT.hints].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.map(({ answer, won, spent, hints }, at) => (
          <tr key={at}>
            <th scope="row" translate={false}>
              {answer}
            </th>
            <td class={won ? 'won' : 'lost'}>{won ? TEXT.won : TEXT.lost}</td>
            <td>{spent}</td>
            <td>{hints}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
