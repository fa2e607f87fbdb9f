import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT, SET_TEXT } from '#text/friends.ts';
import { CHALLENGE_COUNTS } from '../../../../shared/game/board-counts.ts';
import { kindOf } from '../../../../shared/game/kinds.ts';
import type { InLanguage } from '../../../../shared/game/language.ts';
import { MODES } from '../../../../shared/game/modes.ts';
import type { Round } from '../../../../shared/links/round.ts';
import type { SetRules } from '../../../../shared/links/rules.ts';
import { AlphabetChoice } from '../../../game/AlphabetChoice.tsx';
import type { ScreenProps } from '../../../lib/route.ts';
import type { Made } from '../../../storage/made-links.ts';
import { BoardsChoice } from '../BoardsChoice.tsx';
import { ModeChoice, RuleOptions, rulesIn, usualRules } from '../RuleOptions.tsx';
import { type Puzzle, useSecret } from '../use-secret.tsx';
import { LinkMaker } from './LinkMaker.tsx';
import { WithMade } from './WithMade.tsx';

/** The address may name the mode and a number of boards to begin with, or a challenge that was made here. */
export function ChallengeScreen({ path: [name, detail = ''] }: ScreenProps): JSX.Element {
  if (name === 'from') {
    const form = ({ round }: Made): JSX.Element => (
      <ChallengeForm first={rulesIn(round)} puzzle={round.entries[0]} />
    );
    return <WithMade id={detail} draw={form} />;
  }
  const usual = usualRules(MODES.find((mode) => mode === name) ?? 'classic');
  const boards = CHALLENGE_COUNTS.find((each) => kindOf(usual).guessesWords && `${each}` === detail);
  return <ChallengeForm first={{ ...usual, boards }} />;
}

function ChallengeForm({
  first,
  puzzle: firstPuzzle,
}: {
  first: SetRules;
  puzzle?: Puzzle | undefined;
}): JSX.Element {
  const [rules, setRules] = useState(first);
  const setLanguage = (chosen: InLanguage): void => setRules({ ...rules, ...chosen });
  const secret = useSecret(rules, setLanguage, firstPuzzle);
  const take = (): Round | undefined => {
    const puzzle = secret.take();
    return puzzle && { ...rules, entries: [puzzle] };
  };
  return (
    <LinkMaker title={FRIENDS_TEXT.challenge.title} lead={SET_TEXT.challengeLead} take={take}>
      <ModeChoice rules={rules} onChange={setRules} />
      <BoardsChoice rules={rules} onChange={setRules} />
      {secret.fields}
      <AlphabetChoice value={rules} onChange={setLanguage} />
      {!rules.boards && <RuleOptions rules={rules} onChange={setRules} />}
    </LinkMaker>
  );
}
