import type { JSX } from 'preact';
import { TOOL_TEXT } from '#text/game.ts';
import { EDIT_TEXT as TEXT } from '#text/lists.ts';
import { MODE_RULES, relaxedTurns, WORD_LENGTHS } from '../../../shared/game/modes.ts';
import { LIST_MODES } from '../../../shared/lists/pool.ts';
import { DifficultyChoice, LivesChoice } from '../../game/tools/DealOptions.tsx';
import { lastDeal } from '../../storage/last-deal.ts';
import { rememberDeal } from '../../storage/remember-deal.ts';
import { settings } from '../../storage/settings.ts';
import { Toggle } from '../../ui/controls.tsx';
import { useCell } from '../../ui/use-cell.ts';

/** The options that games from lists share with random games. */
export function GameOptions(): JSX.Element {
  useCell(settings);
  const word = lastDeal('guess-the-word');
  const withLives = LIST_MODES.filter((mode) => MODE_RULES[mode].choosesLives).map(lastDeal);
  const relaxed = relaxedTurns(word.length ?? WORD_LENGTHS.usual);
  return (
    <>
      <p class="aside">{TEXT.shared}</p>
      {withLives[0] && (
        <LivesChoice
          deal={withLives[0]}
          onChange={(lives) => withLives.map((deal) => rememberDeal({ ...deal, lives }))}
        />
      )}
      <DifficultyChoice
        value={word.difficulty ?? 'normal'}
        onChange={(difficulty) => rememberDeal({ ...word, difficulty })}
      />
      <Toggle
        label={TOOL_TEXT.relaxed}
        help={TEXT.relaxedHelp}
        checked={Boolean(word.turns)}
        onChange={(on) => rememberDeal({ ...word, turns: on ? relaxed : undefined })}
      />
    </>
  );
}
