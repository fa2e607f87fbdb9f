import type { ComponentChildren, JSX } from 'preact';
import { BOARDS_TEXT, BOARDS_TOOLS } from '#text/boards.ts';
import { WORD_TEXT } from '#text/first.ts';
import { TOOL_TEXT } from '#text/game.ts';
import {
  type Board,
  byKind,
  type HangmanBoard,
  type MultiBoard,
  type WordBoard,
} from '../../../shared/game/board.ts';
import { isMultiBoard } from '../../../shared/game/boards.ts';
import { drawAlphabet } from '../../../shared/game/draw-alphabet.ts';
import { hintsOf, letterHintsOf } from '../../../shared/game/game.ts';
import { BLANK } from '../../../shared/game/hangman.ts';
import { inAlphabeticalOrder } from '../../../shared/game/keyboards.ts';
import { knownLetters } from '../../../shared/game/known-letters.ts';
import { useCell } from '../../ui/use-cell.ts';
import { picked } from '../boards/focus.ts';
import { tallyOf } from '../boards/narrator.ts';
import { BoardChoice, subjectOf } from '../boards/tools/BoardChoice.tsx';
import { leftOf } from '../hangman/narrator.ts';
import { spokenMask } from '../hangman/Phrase.tsx';
import { hintText } from '../narration.ts';
import { shownLanguage } from '../shown-language.ts';
import { letterMarks } from '../word/letter-marks.ts';
import type { ToolProps } from './Tools.tsx';

type Facts = [name: string, ...values: ComponentChildren[]][];

/** Dashes for the eye, and words for the ear. */
const maskOf = (mask: string): JSX.Element => (
  <>
    <span class="mask" aria-hidden="true" translate={false}>
      {mask}
    </span>
    <span class="spoken">{spokenMask(mask)}</span>
  </>
);

function lettersWhere({ rules }: Board, test: (letter: string) => boolean): string {
  const language = shownLanguage(rules);
  return language.capitals(inAlphabeticalOrder(language).filter(test).join(', '));
}

function wordFacts(board: WordBoard): Facts {
  const language = shownLanguage(board.rules);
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
    [TOOL_TEXT.soFar, maskOf(known.join(''))],
    [TOOL_TEXT.elsewhere, [...given, ...elsewhere].join('; ')],
    [TOOL_TEXT.absent, lettersWhere(board, (letter) => best[letter] === 'absent')],
    [TOOL_TEXT.unused, lettersWhere(board, (letter) => !best[letter])],
  ];
}

function hangmanFacts(board: HangmanBoard): Facts {
  const alphabet = drawAlphabet(board);
  return [
    [TOOL_TEXT.soFar, maskOf(board.mask)],
    [TOOL_TEXT.absent, lettersWhere(board, (letter) => alphabet[letter] === 'miss')],
    [TOOL_TEXT.unused, lettersWhere(board, (letter) => alphabet[letter] === 'unused')],
  ];
}

function boardsFacts(board: MultiBoard): Facts {
  const solved = board.boards.flatMap(({ answer }) => answer ?? []);
  return [
    ...wordFacts(subjectOf(board).part),
    [BOARDS_TOOLS.solvedWords, shownLanguage(board.rules).capitals(solved.join(', '))],
  ];
}

/** The board in words. It takes the focus, so that a screen reader reads it at once. */
export function Recap({ board }: ToolProps): JSX.Element {
  useCell(picked);
  const subject = isMultiBoard(board) ? subjectOf(board) : undefined;
  const facts = byKind(board, { word: wordFacts, hangman: hangmanFacts, boards: boardsFacts });
  const left = byKind(board, {
    word: ({ remaining }) => `${WORD_TEXT.left(remaining)}.`,
    boards: tallyOf,
    hangman: (each) => `${leftOf(each)}.`,
  });
  const hints = hintsOf((subject?.part ?? board).moves).map((hint) =>
    hint.hint === 'definition' ? TOOL_TEXT.means(hint.text) : hintText(hint, board.rules),
  );
  if (hints.length > 0) facts.push([TOOL_TEXT.hints, ...hints]);
  return (
    <div class="recap" tabIndex={-1} autofocus>
      <p class="help">{left}</p>
      {subject && <h3>{BOARDS_TEXT.board(subject.number)}</h3>}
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
      {isMultiBoard(board) && <BoardChoice board={board} label={BOARDS_TEXT.boards} />}
    </div>
  );
}
