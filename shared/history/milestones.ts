/** The lengths of streak that are worth a word. After the last come every hundred and every year. */
const EARLY = [3, 7, 14, 30, 50];

export const isMilestone = (streak: number): boolean =>
  EARLY.includes(streak) || (streak > 0 && (streak % 100 === 0 || streak % 365 === 0));

export function nextMilestone(streak: number): number {
  let next = streak + 1;
  while (!isMilestone(next)) next++;
  return next;
}
