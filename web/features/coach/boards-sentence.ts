// Chooses the sentences for one step on several boards. tests/coach/boards-claims.test.ts checks what they claim.
import { BOARDS_COACH_TEXT, BOARDS_REMARKS } from '#text/boards-coach.ts';
import { REMARKS } from '#text/coach.ts';
import type { BoardsProspect, BoardsVerdict } from '../../../shared/coach/judge-boards.ts';
import type {
  BoardsHint,
  BoardsStep,
  BoardsTurn,
  MarkedChange,
} from '../../../shared/coach/review-boards.ts';
import { isLess } from '../../../shared/coach/verdict.ts';
import { type InLanguage, languageOf } from '../../../shared/game/language.ts';
import { averageLeft, leadFor } from './sentence.ts';

/** From this chance of solving a board, that is the plainest reason for a guess. */
const LIKELY = 0.2;

export const boardsSentencesFor = (step: BoardsStep, rules: InLanguage): string[] =>
  'hint' in step ? [onHint(step)] : onTurn(step, rules);

/** What a guess did on one board. */
export function changeLineOf(change: MarkedChange, solved: number | undefined): string {
  const { board, before, after, isSolvedOffList } = change;
  if (isSolvedOffList) return BOARDS_COACH_TEXT.solvedOffList;
  if (board === solved) return BOARDS_COACH_TEXT.solvedFrom(before);
  return before === 0 ? BOARDS_COACH_TEXT.noneFitted : BOARDS_COACH_TEXT.narrowed(before, after);
}

function onHint({ hint, before, after }: BoardsHint): string {
  if (hint.hint === 'definition') return REMARKS.hintDefinition();
  if (after === before) return REMARKS.hintIdle();
  return after === 0 ? REMARKS.hintBeyond() : REMARKS.hintNarrowed(before, after);
}

function onTurn(turn: BoardsTurn, rules: InLanguage): string[] {
  const { verdict, unjudged = 'stumped', remaining, solved } = turn;
  if (!verdict) return [unjudged === 'definition' ? REMARKS.definition() : BOARDS_REMARKS[unjudged]()];
  const { capitals } = languageOf(rules);
  const { played, skill } = verdict;
  const [coach, yours] = [capitals(verdict.coach.text), capitals(played.text)];
  if (played.aim?.words === 1) {
    const { board } = played.aim;
    const lead = solved === board ? BOARDS_REMARKS.sure() : BOARDS_REMARKS.seemedSure();
    return [lead, BOARDS_REMARKS.yoursOnlyWord(yours, board)];
  }
  return [
    leadFor(skill, coach, yours),
    skill === 100 ? meritOf(played, yours) : advantageOf(verdict, coach, yours, remaining === 1),
  ];
}

function meritOf(move: BoardsProspect, yours: string): string {
  return move.aim && move.hitChance >= LIKELY
    ? BOARDS_REMARKS.yoursCouldSolve(yours, move.aim.words, move.aim.board)
    : BOARDS_REMARKS.yoursLeaves(yours, averageLeft(move));
}

/** What makes the coach's move the better one. */
function advantageOf(
  { coach: best, played }: BoardsVerdict,
  coach: string,
  yours: string,
  isLast: boolean,
): string {
  const { aim } = best;
  if (aim?.words === 1) return BOARDS_REMARKS.onlyWord(coach, aim.board);
  const isLikelier = isLess(played.hitChance, best.hitChance);
  const leavesFewer = averageLeft(best) < averageLeft(played);
  const isPlain = isLikelier && (isLast || best.hitChance >= LIKELY);
  if (aim && isPlain && !played.aim) return BOARDS_REMARKS.couldSolve(coach, aim.words, aim.board, yours);
  if (isLess(played.winChance, best.winChance)) return BOARDS_REMARKS.safer(coach, yours);
  if (isPlain) return BOARDS_REMARKS.likelier(coach, yours);
  return leavesFewer
    ? BOARDS_REMARKS.leaves(coach, averageLeft(best), yours, averageLeft(played))
    : BOARDS_REMARKS.sooner(coach, yours);
}
