import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT, SET_TEXT } from '#text/friends.ts';
import type { InLanguage } from '../../../../shared/game/language.ts';
import { MODES } from '../../../../shared/game/modes.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { AlphabetChoice } from '../../../game/AlphabetChoice.tsx';
import type { ScreenProps } from '../../../lib/route.ts';
import { ModeChoice, RuleOptions, usualRules } from '../RuleOptions.tsx';
import { useSecret } from '../use-secret.tsx';
import { LinkMaker } from './LinkMaker.tsx';

/** The address may name the mode to begin with. */
export function ChallengeScreen({ path: [name] }: ScreenProps): JSX.Element {
  const [rules, setRules] = useState(usualRules(MODES.find((mode) => mode === name) ?? 'classic'));
  const setLanguage = (chosen: InLanguage): void => setRules({ ...rules, ...chosen });
  const secret = useSecret(rules, setLanguage);
  const take = (): Round | undefined => {
    const puzzle = secret.take();
    return puzzle && { ...rules, entries: [puzzle] };
  };
  return (
    <LinkMaker title={FRIENDS_TEXT.challenge.title} lead={SET_TEXT.challengeLead} take={take}>
      <ModeChoice rules={rules} onChange={setRules} />
      {secret.fields}
      <AlphabetChoice value={rules} onChange={setLanguage} />
      <RuleOptions rules={rules} onChange={setRules} />
    </LinkMaker>
  );
}
