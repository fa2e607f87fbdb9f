import type { JSX } from 'preact';
import { DIFFICULTY_NAMES, LEVEL_NAMES, PLAY_TEXT } from '#text/first.ts';
import { DIFFICULTY_HELP, TOOL_TEXT } from '#text/game.ts';
import { kindOf } from '../../../shared/game/kinds.ts';
import { languageCodeOf } from '../../../shared/game/language.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  LEVELS,
  MAX_LIVES,
  range,
  relaxedTurns,
  WORD_LENGTHS,
} from '../../../shared/game/modes.ts';
import { budgetOf } from '../../../shared/referee/budget.ts';
import type { Deal } from '../../../shared/referee/requests.ts';
import { categoryNamesOf } from '../../../shared/words/categories.ts';
import { titled } from '../../lib/titled.ts';
import { Choice, Toggle } from '../../ui/controls.tsx';

interface DifficultyProps {
  value: Difficulty;
  note?: string | undefined;
  isDisabled?: ((difficulty: Difficulty) => boolean) | undefined;
  onChange(difficulty: Difficulty): void;
}

export function DifficultyChoice({ note = '', ...props }: DifficultyProps): JSX.Element {
  const help = `${DIFFICULTY_HELP[props.value]} ${note}`;
  return (
    <Choice
      label={TOOL_TEXT.difficulty}
      options={DIFFICULTIES}
      nameOf={(each) => DIFFICULTY_NAMES[each]}
      help={help}
      {...props}
    />
  );
}

export function LivesChoice({
  deal,
  onChange,
}: {
  deal: Pick<Deal, 'mode' | 'lives'>;
  onChange(lives: number): void;
}): JSX.Element {
  const options = range({ min: 1, max: MAX_LIVES });
  return (
    <Choice
      label={TOOL_TEXT.lives}
      options={options}
      value={budgetOf(deal, WORD_LENGTHS.usual)}
      onChange={onChange}
    />
  );
}

interface DrawProps {
  deal: Deal;
  onChange(deal: Deal): void;
}

/** The options of a random game. Only those that go together are shown. */
export function DrawOptions({ deal, onChange }: DrawProps): JSX.Element {
  const { mode, category, evil, level } = deal;
  const offers = (option: keyof Deal, given: Partial<Deal> = {}): boolean =>
    kindOf(deal)
      .options({ mode, ...given })
      .includes(option);
  const set = (change: Partial<Deal>): void => onChange({ ...deal, ...change });
  return (
    <>
      {offers('turns') && <LengthOptions deal={deal} onChange={onChange} />}
      {offers('lives') && !evil && <LivesChoice deal={deal} onChange={(chosen) => set({ lives: chosen })} />}
      {offers('category', { category: '' }) && (
        <Choice
          label={TOOL_TEXT.category}
          options={[undefined, ...categoryNamesOf(deal)]}
          value={category}
          nameOf={(name) =>
            name ? <bdi lang={languageCodeOf(deal)}>{titled(name)}</bdi> : PLAY_TEXT.anyWord
          }
          onChange={(name) => set({ category: name, evil: undefined, level: undefined })}
        />
      )}
      {offers('level', deal) && (
        <Choice
          label={TOOL_TEXT.level}
          options={[undefined, ...LEVELS]}
          value={level}
          nameOf={(name) => (name ? LEVEL_NAMES[name] : TOOL_TEXT.anyLevel)}
          onChange={(name) => set({ level: name })}
        />
      )}
      {!category && offers('evil', { evil: true }) && (
        <Toggle
          label={TOOL_TEXT.evil}
          help={TOOL_TEXT.evilHelp}
          checked={Boolean(evil)}
          onChange={(on) => set({ evil: on, level: undefined, turns: undefined, lives: undefined })}
        />
      )}
    </>
  );
}

function LengthOptions({ deal, onChange }: DrawProps): JSX.Element {
  const { length = WORD_LENGTHS.usual, turns, evil } = deal;
  const set = (letters: number, relaxed: boolean): void =>
    onChange({ ...deal, length: letters, turns: relaxed ? relaxedTurns(letters) : undefined });
  return (
    <>
      <Choice
        label={TOOL_TEXT.length}
        options={range(WORD_LENGTHS)}
        value={length}
        onChange={(letters) => set(letters, Boolean(turns))}
      />
      {!evil && relaxedTurns(length) > length && (
        <Toggle
          label={TOOL_TEXT.relaxed}
          help={TOOL_TEXT.relaxedHelp(relaxedTurns(length), length)}
          checked={Boolean(turns)}
          onChange={(on) => set(length, on)}
        />
      )}
    </>
  );
}
