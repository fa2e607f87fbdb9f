import type { JSX } from 'preact';
import { PLAY_TEXT } from '#text/first.ts';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { shortDate } from '#text/locale.ts';
import { languageCodeOf } from '../../../../shared/game/language.ts';
import { originOf } from '../../../../shared/history/origin.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { spendingOf } from '../../../game/spending.ts';
import { Pager } from '../../../ui/Pager.tsx';
import { groupOf } from '../groups.ts';
import { OUTCOME_SIGNS } from '../signs.ts';
import '../outcome.css';
import './past-games.css';

const PAGE = 10;

const isSamePuzzle = (a: Summary, b: Summary): boolean =>
  originOf(a) === originOf(b) || (a.puzzle !== undefined && a.puzzle === b.puzzle);

interface PastGamesProps {
  /** In the order of play. */
  games: Summary[];
  counted: Summary[];
  page: number;
  onPage(page: number): void;
}

export function PastGames({ games, counted, page, onPage }: PastGamesProps): JSX.Element | null {
  if (games.length === 0) return null;
  const pages = Math.ceil(games.length / PAGE);
  const within = (wanted: number): number => Math.max(0, Math.min(pages - 1, Math.floor(wanted) || 0));
  const at = within(page);
  const shown = games.slice(Math.max(0, games.length - (at + 1) * PAGE), games.length - at * PAGE).reverse();
  return (
    <>
      <h2>{TEXT.past}</h2>
      <ol class="past-games">
        {shown.map((game) => (
          <li key={game.id}>
            <PastGame
              game={game}
              isRepeat={!counted.includes(game) && counted.some((other) => isSamePuzzle(other, game))}
            />
          </li>
        ))}
      </ol>
      {pages > 1 && (
        <Pager at={at} count={pages} back={TEXT.newer} forward={TEXT.older} onChange={onPage}>
          <label class="page-number">
            {TEXT.page}{' '}
            <input
              type="number"
              min={1}
              max={pages}
              value={at + 1}
              onChange={({ currentTarget }) => onPage(within(currentTarget.valueAsNumber - 1))}
            />{' '}
            {TEXT.of(pages)}
          </label>
          <span class="spoken" role="status">
            {TEXT.showing(at * PAGE + 1, at * PAGE + shown.length, games.length)}
          </span>
        </Pager>
      )}
    </>
  );
}

const resultOf = ({ mode, outcome, spent }: Summary): string =>
  outcome === 'won'
    ? TEXT.wonWith[spendingOf(mode)](spent)
    : { lost: TEXT.lost, left: TEXT.carryOn }[outcome];

function PastGame({ game, isRepeat }: { game: Summary; isRepeat: boolean }): JSX.Element {
  const { id, on, outcome, answer, day, hints } = game;
  const name = [groupOf(game).name, day && PLAY_TEXT.number(day)].filter(Boolean).join(' ');
  return (
    <a href={`#/game/${id}`}>
      <span class="outcome-sign" data-outcome={outcome} aria-hidden="true">
        {OUTCOME_SIGNS[outcome]}
      </span>
      <span class="lines">
        <span>
          {answer ? (
            <b lang={languageCodeOf(game)} translate={false}>
              {answer}
            </b>
          ) : (
            <i>{TEXT.unfinished}</i>
          )}{' '}
          <span>
            {!(isRepeat && outcome === 'left') && resultOf(game)}
            {hints && <span class="hinted"> {TEXT.hints(hints)}</span>}
          </span>
        </span>{' '}
        <small>
          <span>{isRepeat ? (outcome === 'left' ? TEXT.setAside : TEXT.notCounted)(name) : name}</span>{' '}
          <span>{shortDate(on)}</span>
        </small>
      </span>
    </a>
  );
}
