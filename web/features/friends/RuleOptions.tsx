import type { JSX } from 'preact';
import { MODE_NAMES } from '#text/first.ts';
import { FRIENDS_TEXT } from '#text/friends.ts';
import { MODE_HELP, TOOL_TEXT } from '#text/game.ts';
import { type KindName, kindNameOf, MODE_RULES, MODES, type Mode } from '../../../shared/game/modes.ts';
import type { SetRules } from '../../../shared/links/rules.ts';
import { PictureChoice } from '../../game/pictures/PictureChoice.tsx';
import { DifficultyChoice, LivesChoice } from '../../game/tools/DealOptions.tsx';
import { inWordLanguage } from '../../storage/languages.ts';
import { settings } from '../../storage/settings.ts';
import { Choice, Toggle } from '../../ui/controls.tsx';

interface RuleProps {
  rules: SetRules;
  onChange(rules: SetRules): void;
}

/** A mode's usual rules, with the language and the picture that the setter plays with. */
export function usualRules(
  mode: Mode,
  { language, picture = settings.value.picture }: Partial<SetRules> = inWordLanguage(),
): SetRules {
  return {
    mode,
    language,
    picture,
    lives: MODE_RULES[mode].choosesLives ? MODE_RULES[mode].budget : undefined,
  };
}

/** What the choices below hold of a link that was made with them. */
export function rulesIn({ mode, language, boards, lives, difficulty, relaxed, picture }: SetRules): SetRules {
  return { mode, language, boards, lives, difficulty, relaxed, picture };
}

export function ModeChoice({ rules, onChange }: RuleProps): JSX.Element {
  return (
    <Choice
      label={FRIENDS_TEXT.game}
      options={MODES}
      value={rules.mode}
      nameOf={(mode) => MODE_NAMES[mode]}
      help={MODE_HELP[rules.mode]}
      onChange={(mode) => onChange(usualRules(mode, rules))}
    />
  );
}

/** The options that go with the chosen mode. */
export function RuleOptions({ rules, onChange }: RuleProps): JSX.Element {
  const set = (change: Partial<SetRules>): void => onChange({ ...rules, ...change });
  const options: Record<KindName, JSX.Element> = {
    word: (
      <>
        <DifficultyChoice
          value={rules.difficulty ?? 'normal'}
          onChange={(difficulty) => set({ difficulty })}
        />
        <Toggle
          label={TOOL_TEXT.relaxed}
          help={FRIENDS_TEXT.relaxedHelp}
          checked={Boolean(rules.relaxed)}
          onChange={(relaxed) => set({ relaxed })}
        />
      </>
    ),
    hangman: (
      <>
        {MODE_RULES[rules.mode].choosesLives && (
          <LivesChoice deal={rules} onChange={(lives) => set({ lives })} />
        )}
        <PictureChoice
          label={FRIENDS_TEXT.picture}
          value={rules.picture ?? settings.value.picture}
          onChange={(picture) => set({ picture })}
        />
      </>
    ),
  };
  return options[kindNameOf(rules)];
}
