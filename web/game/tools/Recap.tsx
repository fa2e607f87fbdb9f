import type { JSX } from 'preact';
import { WORD_TEXT } from '#text/first.ts';
import { TOOL_TEXT } from '#text/game.ts';
import { type Board, byKind, type HangmanBoard, type WordBoard } from '../../../shared/game/board.ts';
import { hintsOf, letterHintsOf } from '../../../shared/game/game.ts';
import { BLANK, drawAlphabet } from '../../../shared/game/hangman.ts';
import { inAlphabeticalOrder } from '../../../shared/game/keyboards.ts';
import { knownLetters } from '../../../shared/game/known-letters.ts';
import { languageOf } from '../../../shared/game/language.ts';
import { leftOf } from '../hangman/narrator.ts';
import { spokenMask } from '../hangman/Phrase.tsx';
import { hintText } from '../narration.ts';
import { letterMarks } from '../word/letter-marks.ts';
import type { ToolProps } from './Tools.tsx';

type Facts = [name: string, ...values: string[]][];

function lettersWhere({ rules }: Board, test: (letter: string) => boolean): string {
  const language = languageOf(rules);
  return language.capitals(inAlphabeticalOrder(language).filter(test).join(', '));
}

function wordFacts(board: WordBoard): Facts {
  const language = languageOf(board.rules);
  const { capitals } = language;
  const best = letterMarks(board);
  const known = knownLetters(board).map((letter) => capitals(letter ?? BLANK));
  const elsewhere = inAlphabeticalOrder(language).flatMap((letter) => {
    const ruledOut = known.flatMap((_, at) =>
      board.guesses.some(({ text, marks }) => text[at] === letter && marks[at] === 'present') ? at + 1 : [],
    );
    return ruledOut.length > 0 ? TOOL_TEXT.notAt(capitals(letter), ruledOut) : [];
  });
  const given = letterHintsOf(board.moves).map(({ letter, position }) =>
    TOOL_TEXT.at(capitals(letter), position),
  );
  return [
    [TOOL_TEXT.soFar, spokenMask(known.join(''))],
    [TOOL_TEXT.elsewhere, [...given, ...elsewhere].join('; ')],
    [TOOL_TEXT.absent, lettersWhere(board, (letter) => best[letter] === 'absent')],
    [TOOL_TEXT.unused, lettersWhere(board, (letter) => !best[letter])],
  ];
}

function hangmanFacts(board: HangmanBoard): Facts {
  const alphabet = drawAlphabet(board);
  return [
    [TOOL_TEXT.soFar, spokenMask(board.mask)],
    [TOOL_TEXT.absent, lettersWhere(board, (letter) => alphabet[letter] === 'miss')],
    [TOOL_TEXT.unused, lettersWhere(board, (letter) => alphabet[letter] === 'unused')],
  ];
}

/** The board in words. It takes the focus, so that a screen reader reads it at once. */
export function Recap({ board }: ToolProps): JSX.Element {
  const facts = byKind(board, { word: wordFacts, hangman: hangmanFacts, boards: (): Facts => [] });
  const left = byKind(board, {
    word: ({ remaining }) => WORD_TEXT.left(remaining),
    boards: ({ remaining }) => WORD_TEXT.left(remaining),
    hangman: leftOf,
  });
  const hints = hintsOf(board.moves).map((hint) =>
    hint.hint === 'definition' ? TOOL_TEXT.means(hint.text) : hintText(hint, board.rules),
  );
  if (hints.length > 0) facts.push([TOOL_TEXT.hints, ...hints]);
  return (
    <div class="recap" tabIndex={-1} autofocus>
      <p class="help">{left}.</p>
      <dl>
        {facts.map(([name, ...values]) => (
          <div key={name}>
            <dt>{name}</dt>
            {values.map((value, at) => (
              <dd key={at}>{value || TOOL_TEXT.none}</dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}
