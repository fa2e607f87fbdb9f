import type { JSX } from 'preact';
import { TOOL_TEXT } from '#text/game.ts';
import { difficultyOf } from '../../../shared/game/board.ts';
import { kindOf } from '../../../shared/game/kinds.ts';
import { DIFFICULTIES, type Difficulty } from '../../../shared/game/modes.ts';
import { lastDeal } from '../../storage/last-deal.ts';
import { rememberDeal } from '../../storage/remember-deal.ts';
import { isUntouched } from '../../storage/saved-game.ts';
import { settings } from '../../storage/settings.ts';
import { useCell } from '../../ui/use-cell.ts';
import { DifficultyChoice, DrawOptions } from './DealOptions.tsx';
import type { ToolProps } from './Tools.tsx';

/** Before the first move, the game follows the options. After it, only the difficulty can change, and only downwards. */
export function Options({ table, board, canRedeal, again, close }: ToolProps): JSX.Element {
  useCell(settings);
  const { mode, rules } = board;
  const deal = lastDeal(mode);
  const locked = board.status === 'playing' && !(canRedeal && isUntouched(table.saved.value));

  const isHarder = (difficulty: Difficulty): boolean =>
    DIFFICULTIES.indexOf(difficulty) > DIFFICULTIES.indexOf(difficultyOf(board));
  const play = (): void => {
    close();
    if (board.status !== 'playing') again?.();
  };
  const drawn = canRedeal && !rules.date;

  return (
    <>
      {kindOf(board).guessesWords && (
        <DifficultyChoice
          value={locked ? difficultyOf(board) : (deal.difficulty ?? 'normal')}
          note={locked ? TOOL_TEXT.onlyLower : undefined}
          isDisabled={locked ? isHarder : undefined}
          onChange={(difficulty) =>
            locked ? table.act({ difficulty }) : rememberDeal({ ...deal, difficulty })
          }
        />
      )}
      {drawn && locked && <p class="aside">{TOOL_TEXT.nextGame}</p>}
      {drawn && <DrawOptions deal={deal} onChange={rememberDeal} />}
      <div class="buttons">
        {drawn && locked && (
          <button type="button" class="button" onClick={() => table.act({ giveUp: true })}>
            {TOOL_TEXT.giveUpFirst}
          </button>
        )}
        <button type="button" class="button primary" onClick={play}>
          {locked ? TOOL_TEXT.keepPlaying : TOOL_TEXT.play}
        </button>
      </div>
    </>
  );
}
