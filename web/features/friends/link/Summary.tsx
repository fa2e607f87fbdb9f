import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROUND_TEXT, LINK_TEXT as TEXT } from '#text/friends.ts';
import type { Game } from '../../../../shared/game/game.ts';
import { languageCodeOf } from '../../../../shared/game/language.ts';
import type { Deal } from '../../../../shared/referee/requests.ts';
import { spendingOf } from '../../../game/spending.ts';
import { type Player, slotOfEntry, type Visit } from '../../../storage/visits.ts';
import { isWithheld, UNSAID } from '../../../storage/withheld.ts';
import { findInSlot } from '../../../table/find.ts';
import { lazy } from '../../../ui/lazy.tsx';
import { Page } from '../../../ui/Page.tsx';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { IsItYou } from './IsItYou.tsx';
import { Marks } from './Marks.tsx';
import { dealOf, headOf, isAmong, isInUse, nameOf, type OpenVisit, scoreOf } from './visit.ts';
import '../friends.css';
import './round.css';

export const HandIn = lazy(async () => (await import('../class/HandIn.tsx')).HandIn);

/** Names no answer, since classmates may still be playing. */
function summaryText(visit: Visit, player: Player): string {
  const hints = player.results.reduce((sum, result) => sum + result.hints, 0);
  const [won, count] = [scoreOf(player), visit.opened.entries.length];
  return [
    `${nameOf(visit, player)} · ${headOf(visit.opened).title}`,
    hints > 0 ? TEXT.solvedWithHints(won, count, hints) : TEXT.solved(won, count),
    player.results.map(({ won }) => (won ? '✓' : '✗')).join(''),
  ].join('\n');
}

/** For each entry, her game if she has finished it. */
const gamesOf = (visit: Visit, player: Player): Promise<(Game | undefined)[]> =>
  Promise.all(
    visit.opened.entries.map(async (_, at) => {
      if (at >= player.results.length) return undefined;
      const saved = await findInSlot(slotOfEntry(visit, player, at)).catch(() => undefined);
      // A finished game is always held on the device.
      return saved?.finished && (saved.state as Game);
    }),
  );

interface SummaryProps {
  visit: OpenVisit;
  player: Player;
  /** Entries before this one were played in an earlier sitting, and she has not asked for their answers. */
  from: number;
  showAll(): void;
  carryOn(): void;
  practise(entries: number[]): void;
  nextPlayer(): void;
}

export function Summary(props: SummaryProps): JSX.Element {
  const { visit, player, from, showAll, carryOn, practise, nextPlayer } = props;
  const { link, opened } = visit;
  const { results, seat, sender, name } = player;
  const count = opened.entries.length;
  const left = count - results.length;
  const [wish, setWish] = useState<'answers' | 'practice'>();
  const { value: games } = useAsync(() => gamesOf(visit, player), [results.length]);
  const free = [...results.keys()].filter((at) => !isWithheld(visit, seat, at));
  const shown = free.filter((at) => at >= from);
  const missed = free.filter((at) => !results[at]?.won);
  const answers = free.map((at) => results[at]?.answer as string);
  // Practice shows answers too.
  const grant = (what: typeof wish): void => {
    setWish(undefined);
    showAll();
    if (what === 'practice') practise(missed);
  };
  const ask = (what: typeof wish): void =>
    shown.length === 0 && isInUse(visit, Date.now()) ? setWish(what) : grant(what);
  const button = (label: string, onClick: () => void, look = 'button'): JSX.Element => (
    <button type="button" class={look} onClick={onClick}>
      {label}
    </button>
  );
  return (
    <Page {...headOf(opened)}>
      <section class="round-report" aria-label={TEXT.summary}>
        <bdi>{nameOf(visit, player)}</bdi>
        <strong>{TEXT.solved(scoreOf(player), count)}</strong>
        <Marks results={results} count={count} />
        {left > 0 && <p class="help">{TEXT.toPlay(left)}</p>}
      </section>
      <div class="stack round-actions">
        {left > 0 && button(TEXT.carryOn, carryOn, 'button primary')}
        {games?.some(Boolean) && <HandIn link={link} sender={{ id: sender, name }} games={games} />}
        <div class="buttons even">
          {missed.length > 0 && button(ROUND_TEXT.practise, () => ask('practice'))}
          {button(TEXT.nextPlayer, nextPlayer)}
        </div>
      </div>
      {results.length > 0 && <Results deal={dealOf(opened)} results={results} shown={shown} />}
      {free.length < results.length && <p class="aside">{ROUND_TEXT.withheld}</p>}
      {shown.length < free.length && (
        <div class="buttons even">{button(ROUND_TEXT.showAnswers, () => ask('answers'))}</div>
      )}
      {left === 0 && (
        <div class="round-share">
          <ShareButtons text={summaryText(visit, player)} copyLabel={ROUND_TEXT.copyScore} />
        </div>
      )}
      {wish && (
        <IsItYou
          isRight={(typed) => isAmong(visit, answers, typed)}
          onRight={() => grant(wish)}
          onClose={() => setWish(undefined)}
        />
      )}
    </Page>
  );
}

function Results({
  deal,
  results,
  shown,
}: Pick<Player, 'results'> & { deal: Deal; shown: number[] }): JSX.Element {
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
            <th scope="row">
              {shown.includes(at) ? (
                <bdi lang={languageCodeOf(deal)} translate={false}>
                  {answer}
                </bdi>
              ) : (
                <span class="unsaid" role="img" aria-label={ROUND_TEXT.hidden}>
                  {UNSAID}
                </span>
              )}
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
