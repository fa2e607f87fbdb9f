import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOARDS_ELSEWHERE } from '#text/boards.ts';
import { FRIENDS_TEXT } from '#text/friends.ts';
import { wordsOf } from '../../../shared/game/boards.ts';
import type { InLanguage } from '../../../shared/game/language.ts';
import { kindNameOf } from '../../../shared/game/modes.ts';
import { isRefusal } from '../../../shared/game/refusal.ts';
import { checkSecret, checkSecrets } from '../../../shared/game/secret.ts';
import type { Round } from '../../../shared/links/round.ts';
import type { SetRules } from '../../../shared/links/rules.ts';
import { MAX_CLUE } from '../../../shared/lists/entries.ts';
import { SecretField } from '../../game/SecretField.tsx';
import { TextField } from '../../ui/TextField.tsx';

export type Puzzle = Round['entries'][number];

/** The fields for a secret, or one for each board, and its clue. `take` gives what they hold, or shows why that cannot be played. */
export function useSecret(
  rules: SetRules,
  onLanguage: (chosen: InLanguage) => void,
  first?: Puzzle,
): { fields: JSX.Element; take(): Puzzle | undefined } {
  const [all, setAll] = useState<Record<number, string>>({ ...wordsOf(rules, first?.secret ?? '') });
  const [clue, setClue] = useState(first?.clue ?? '');
  const [refused, setRefused] = useState<string>();
  const typed = Array.from({ length: rules.boards ?? 1 }, (_, at) => all[at] ?? '');
  const secret = rules.boards ? checkSecrets(rules, typed) : checkSecret(rules, all[0] ?? '');
  const refusal = String(typed) === refused && isRefusal(secret) ? secret : undefined;
  // A fault of the words together is shown under the last.
  const faulty = typed.findIndex(
    (text, at) => isRefusal(checkSecret(rules, text)) || at === typed.length - 1,
  );

  function take(): Puzzle | undefined {
    if (!isRefusal(secret)) return { secret, clue: clue.trim() || undefined };
    setRefused(String(typed));
    document.querySelectorAll<HTMLElement>('.field-row input')[faulty]?.focus();
    return undefined;
  }
  const fields = (
    <>
      {typed.map((text, at) => (
        <SecretField
          key={at}
          label={rules.boards ? BOARDS_ELSEWHERE.secret(at + 1) : FRIENDS_TEXT.secret[kindNameOf(rules)]}
          value={text}
          refusal={at === faulty ? refusal : undefined}
          onLanguage={onLanguage}
          onInput={(value) => setAll((old) => ({ ...old, [at]: value }))}
        />
      ))}
      <TextField label={FRIENDS_TEXT.clue} value={clue} limit={MAX_CLUE} onInput={setClue} />
    </>
  );
  return { fields, take };
}
