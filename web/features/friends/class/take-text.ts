// What the teacher is told of a pasted text, a scanned code or an opened link.

import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { LINK_TEXT } from '#text/friends.ts';
import { RESULT_FAULTS } from '#text/results.ts';
import { findResults } from '../../../../shared/results/find.ts';
import type { Fault, Message } from '../../../../shared/results/message.ts';
import { offerToKeep } from '../../../game/offer-to-keep.tsx';
import { isolated } from '../../../lib/isolated.ts';
import type { Made } from '../../../storage/made-links.ts';
import { type Receipt, receive } from './receive.ts';
import { solvedOf } from './register.ts';

export interface Line {
  text: string;
  tone: 'new' | 'known' | 'refused';
}

const COUNTED = ['added', 'updated', 'known'] as const;
const TONES = { added: 'new', updated: 'new', known: 'known' } as const;

const refusal = (text: string): Line => ({ text, tone: 'refused' });

export const named = (name: string): string => isolated(name || TEXT.noName);

function lineOf(receipt: Receipt, { round }: Made): Line {
  if ('name' in receipt) return refusal(TEXT.refused[receipt.fate](named(receipt.name)));
  const { fate, pupil } = receipt;
  const score = LINK_TEXT.solved(solvedOf(pupil.attempts), round.entries.length);
  return { text: TEXT.counted[fate](named(pupil.name), score), tone: TONES[fate] };
}

/** A whole chat may hold every earlier week's hand-ins too. */
const MOST_STRAYS_NAMED = 3;

/** Several pupils are summed up. What was refused is told by name. */
function linesOf(receipts: Receipt[], made: Made): Line[] {
  const withFate = (...fates: Receipt['fate'][]): Receipt[] =>
    receipts.filter(({ fate }) => fates.includes(fate));
  const named = (some: Receipt[]): Line[] => some.map((receipt) => lineOf(receipt, made));
  const [counted, strays] = [withFate(...COUNTED), withFate('other-round', 'not-round')];
  const sums = COUNTED.filter((fate) => withFate(fate).length > 0).map((fate) => ({
    text: TEXT.sums[fate](withFate(fate).length),
    tone: TONES[fate],
  }));
  return [
    ...(counted.length > 1 ? sums : named(counted)),
    ...named(withFate('misfit')),
    ...(strays.length > MOST_STRAYS_NAMED ? [refusal(TEXT.sums.strays(strays.length))] : named(strays)),
  ];
}

/** Never rejects. */
export async function takeMessages(made: Made, messages: Message[]): Promise<Line[]> {
  try {
    const receipts = await receive(made, messages, Date.now());
    if (receipts.some(({ fate }) => fate === 'added')) offerToKeep('results');
    return linesOf(receipts, made);
  } catch {
    return [refusal(TEXT.cannotSave)];
  }
}

/** Takes every hand-in in the text. `ifNone` is said of a text without one. */
export async function takeText(made: Made, text: string, ifNone: string): Promise<Line[]> {
  const { messages, faults } = findResults(text);
  if (messages.length + faults.length === 0) return [refusal(ifNone)];
  const isAlone = messages.length + faults.length === 1;
  const faultLine = (fault: Fault): Line =>
    refusal(
      isAlone ? RESULT_FAULTS[fault] : TEXT.unread[fault](faults.filter((each) => each === fault).length),
    );
  const lines = [...(await takeMessages(made, messages)), ...[...new Set(faults)].map(faultLine)];
  // A thread of replies quotes one link many times.
  return [...new Map(lines.map((line) => [line.text, line])).values()];
}
