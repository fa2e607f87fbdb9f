// Chooses the sentences for one step of a review. tests/coach/claims.test.ts checks what each of them claims.

import { REMARKS } from '#text/coach.ts';
import type { HintStep, Step, Turn } from '../../../shared/coach/review.ts';
import { isLess, type Prospect, type Verdict } from '../../../shared/coach/verdict.ts';
import { languageOf } from '../../../shared/game/language.ts';

/** Among so few words, the chance of winning at once is the plainest reason for a guess. */
const FEW = 4;

/** Never rounds a doubt away to 0% or 100%. */
function percent(share = 1): number {
  const rounded = Math.round(100 * share);
  return isLess(0, share) && isLess(share, 1) ? Math.min(99, Math.max(1, rounded)) : rounded;
}

export const averageLeft = ({ wordsLeft = 0 }: Prospect): number =>
  wordsLeft < 10 ? Math.round(10 * wordsLeft) / 10 : Math.round(wordsLeft);

export const sentencesFor = (step: Step): string[] => ('hint' in step ? [onHint(step)] : onTurn(step));

function onHint({ hint, before, after }: HintStep): string {
  if (hint.hint === 'definition') return REMARKS.hintDefinition();
  if (after.kind !== before.kind) return REMARKS.hintBeyond();
  return after.count < before.count ? REMARKS.hintNarrowed(before.count, after.count) : REMARKS.hintIdle();
}

function onTurn(turn: Turn): string[] {
  const { verdict, unjudged = 'stumped', board } = turn;
  if (!verdict) return [REMARKS[unjudged]()];
  if (!verdict.coach.text) return [REMARKS.rare()];
  const { capitals } = languageOf(board.rules);
  const [coach, yours] = [capitals(verdict.coach.text), capitals(verdict.played.text)];
  const { skill } = verdict;
  const reason =
    skill === 100 ? meritOf(verdict.played, yours, turn) : advantageOf(verdict, coach, yours, turn);
  return [leadFor(skill, coach, yours), reason];
}

export function leadFor(skill: number, coach: string, yours: string): string {
  if (skill === 100) return coach === yours ? REMARKS.same() : REMARKS.asGood(coach);
  return (skill >= 85 ? REMARKS.fine : skill >= 60 ? REMARKS.fair : REMARKS.poor)(coach);
}

const isOnlyWord = ({ before }: Turn): boolean => before.count === 1 && before.kind !== 'phrase';

/** What is good about the player's move. */
function meritOf(move: Prospect, yours: string, turn: Turn): string {
  const { hitChance, wordsLeft, mostLeft = 0, misses, winChance } = move;
  const { before, remaining } = turn;
  const isLetter = move.text.length === 1;
  if (isOnlyWord(turn)) return isLetter ? REMARKS.yoursInOnlyWord(yours) : REMARKS.yoursOnlyWord(yours);
  if (misses !== undefined) return REMARKS.yoursMisses(yours, misses);
  if (hitChance === undefined) return REMARKS.yoursKeeps(yours, wordsLeft ?? 0);
  if (!isLetter && hitChance > 0 && (wordsLeft === undefined || before.count <= 2 || remaining === 1))
    return REMARKS.yoursCouldWin(yours, Math.round(1 / hitChance));
  if (wordsLeft !== undefined)
    return mostLeft <= 1 ? REMARKS.yoursSettles(yours) : REMARKS.yoursLeaves(yours, averageLeft(move));
  return remaining === 1 && winChance !== undefined
    ? REMARKS.yoursWins(yours, percent(winChance))
    : REMARKS.yoursLikely(yours, percent(hitChance));
}

/** What makes the coach's move the better one. */
function advantageOf({ coach: best, played }: Verdict, coach: string, yours: string, turn: Turn): string {
  const { before, board, remaining } = turn;
  const isSafer = isLess(played.winChance, best.winChance);
  if (isOnlyWord(turn)) return best.text.length === 1 ? REMARKS.inOnlyWord(coach) : REMARKS.onlyWord(coach);
  if (board.rules.evil) {
    if (isSafer) return REMARKS.beats(coach, yours);
    return best.misses === undefined
      ? REMARKS.keeps(coach, best.wordsLeft ?? 0, yours, played.wordsLeft ?? 0)
      : REMARKS.misses(coach, best.misses, yours, played.misses ?? 0);
  }

  const couldWin =
    best.text.length > 1 && played.text.length > 1 && played.hitChance === 0 && isLess(0, best.hitChance);
  const oneIn = (): string => REMARKS.couldWin(coach, Math.round(1 / (best.hitChance ?? 1)), yours);
  if (couldWin && remaining === 1) return oneIn();
  if (isSafer) {
    const [its, mine] = [percent(best.winChance), percent(played.winChance)];
    return its === mine ? REMARKS.shadeSafer(coach, yours) : REMARKS.safer(coach, its, yours, mine);
  }
  if (best.wordsLeft === undefined) {
    const [its, mine] = [percent(best.hitChance), percent(played.hitChance)];
    return its === mine ? REMARKS.shadeLikelier(coach, yours) : REMARKS.likelier(coach, its, yours, mine);
  }
  const leavesFewer = averageLeft(best) < averageLeft(played);
  if (couldWin && (before.count <= FEW || remaining === 2 || !leavesFewer)) return oneIn();
  if (best.mostLeft === 1 && isLess(1, played.mostLeft))
    return REMARKS.settles(coach, yours, played.mostLeft ?? 0);
  return leavesFewer
    ? REMARKS.leaves(coach, averageLeft(best), yours, averageLeft(played))
    : REMARKS.tellsMore(coach, yours);
}
