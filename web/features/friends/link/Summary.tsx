import type { JSX } from 'preact';
import { MODE_NAMES } from '#text/first.ts';
import { LINK_TEXT as TEXT } from '#text/friends.ts';
import { languageCodeOf } from '../../../../shared/game/language.ts';
import type { OpenedLink } from '../../../../shared/links/replies.ts';
import type { Deal } from '../../../../shared/referee/requests.ts';
import { foreignName } from '../../../game/heading.ts';
import { spendingOf } from '../../../game/spending.ts';
import { Page } from '../../../ui/Page.tsx';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { type Player, scoreOf, type Visit } from './visit.ts';
import '../friends.css';
import './round.css';

/** A round's entries share their mode and their language. */
const dealOf = ({ entries }: OpenedLink): Deal => entries[0]?.deal as Deal;

const signOf = (won: boolean): string => (won ? '✓' : '✗');

export const nameOf = ({ players }: Visit, at: number): string => players[at]?.name || TEXT.player(at + 1);

export function headOf(opened: OpenedLink): { title: string; lead: string } {
  const { from, title = TEXT.round, entries } = opened;

  const parts = [
    from && TEXT.from(from),
    MODE_NAMES[dealOf(opened).mode],
    foreignName(dealOf(opened)),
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
  const [won, count] = [scoreOf(player), visit.opened.entries.length];
  return [
    `${nameOf(visit, visit.current)} · ${headOf(visit.opened).title}`,
    hints > 0 ? TEXT.solvedWithHints(won, count, hints) : TEXT.solved(won, count),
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
      {left < count && <Results deal={dealOf(opened)} results={player.results} />}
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

function Results({ deal, results }: Pick<Player, 'results'> & { deal: Deal }): JSX.Element {
  return (
    <table class="round-results">
      <thead>
        <tr>
          {[TEXT.answer, TEXT.result, TEXT.spent[spendingOf(deal.mode)], TEXT.hints].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {results.map(({ answer, won, spent, hints }, at) => (
          <tr key={at}>
            <th scope="row" lang={languageCodeOf(deal)} translate={false}>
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
