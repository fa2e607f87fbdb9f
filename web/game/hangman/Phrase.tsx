import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { HANGMAN_TEXT } from '#text/game.ts';
import { BLANK } from '../../../shared/game/hangman.ts';
import type { Language } from '../../../shared/game/language.ts';

export function spokenMask(mask: string): string {
  const spell = (word: string): string =>
    [...word].map((character) => (character === BLANK ? HANGMAN_TEXT.blank : character)).join(', ');
  return mask.split(' ').map(spell).join(HANGMAN_TEXT.nextWord);
}

interface PhraseProps {
  language: Language;
  mask: string;
  /** The whole answer, drawn like the mask. It fills the blanks of a lost game. */
  revealed: string | undefined;
}

export const Phrase = (props: PhraseProps): JSX.Element =>
  useMemo(() => drawPhrase(props), [props.mask, props.revealed]);

function drawPhrase({
  language: { code, fold, isLetters },
  mask,
  revealed = mask,
}: PhraseProps): JSX.Element {
  const words = mask.split(' ');
  const answers = revealed.split(' ');
  const size = {
    '--longest': Math.max(...words.map((word) => word.length)),
    '--spread': Math.sqrt(mask.length),
  };
  return (
    <p class="phrase" role="img" aria-label={spokenMask(revealed)} style={size} translate={false}>
      {words.map((word, index) => (
        <span lang={code} key={index}>
          {[...word].map((character, at) => {
            const shown = [...(answers[index] ?? '')][at];
            if (character === BLANK)
              return (
                <b key={at} class="blank">
                  {shown !== BLANK && shown}
                </b>
              );
            return (
              <b key={at} class={isLetters(fold(character)) ? 'found' : 'given'}>
                {character}
              </b>
            );
          })}
        </span>
      ))}
    </p>
  );
}
