// Puts a verdict into one sentence.
import type { Turn } from '../../../shared/coach/review.ts';
import type { Prospect, Verdict } from '../../../shared/coach/verdict.ts';
import { COACH_TEXT } from './text.ts';

const { why: WHY } = COACH_TEXT;

/** The first name whose threshold the score reaches. */
export const nameFor = (score: number, names: readonly (readonly [number, string])[]): string =>
  names.find(([least]) => score >= least)?.[1] ?? '';

/** Never rounds a doubt away to 0% or 100%. */
function percent(share = 1): string {
  const rounded = Math.round(100 * share);
  return `${share > 0 && share < 1 ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

const wordsLeft = ({ wordsLeft: left = 0 }: Prospect): string =>
  left.toLocaleString('en', { maximumFractionDigits: left < 10 ? 1 : 0 });

const nameOf = ({ text }: Prospect): string => text.toUpperCase();

export function sentenceFor(turn: Turn): string {
  const { verdict } = turn;
  if (!verdict) return turn.before.count > 0 ? COACH_TEXT.wholePhrase : COACH_TEXT.stumped;
  if (!verdict.coach.text) return COACH_TEXT.rare;
  if (verdict.reason === 'same') return COACH_TEXT.same(meritOf(verdict.coach, turn));
  if (verdict.reason === 'as-good')
    return COACH_TEXT.asGood(nameOf(verdict.coach), meritOf(verdict.coach, turn));
  const praise = nameFor(verdict.skill, COACH_TEXT.praise);
  return COACH_TEXT.suggestion(praise, nameOf(verdict.coach), advantageOf(verdict, turn));
}

/** What is good about a move in itself. */
function meritOf(move: Prospect, { before, board }: Turn): string {
  const isLetter = move.text.length === 1;
  if (before.count === 1 && before.kind === 'known') return isLetter ? WHY.onlyWordHasIt : WHY.onlyWord;
  if (move.wordsLeft === undefined) return WHY.likely(percent(move.hitChance));
  if (move.hitChance > 0 && (before.count <= 2 || board.remaining === 0)) return WHY.couldWin(before.count);
  if (move.wordsLeft <= 1) return WHY.settles;
  return WHY.leaves(wordsLeft(move), board.rules.evil);
}

/** What makes the coach's move the better one. */
function advantageOf({ reason, coach, played }: Verdict, turn: Turn): string {
  const merit = meritOf(coach, turn);
  const against = (why: string, yours: string): string => WHY.against(why, yours, nameOf(played));
  if (reason === 'only-word') return merit;
  if (reason === 'could-win') return WHY.couldWin(turn.before.count);
  if (reason === 'safer') {
    const [best, yours] = [percent(coach.winChance), percent(played.winChance)];
    return best === yours ? WHY.safe : against(WHY.safer(best), yours);
  }
  if (reason === 'likelier') {
    const yours = percent(played.hitChance);
    return percent(coach.hitChance) === yours ? WHY.shadeLikelier : against(merit, yours);
  }
  if ((coach.wordsLeft ?? 0) <= 1) return merit;
  const leavesFewer =
    (coach.wordsLeft ?? 0) < (played.wordsLeft ?? 0) && wordsLeft(coach) !== wordsLeft(played);
  return leavesFewer
    ? against(WHY.leaves(wordsLeft(coach), turn.board.rules.evil), wordsLeft(played))
    : WHY.tellsApart;
}
