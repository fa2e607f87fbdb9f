// Hand-ins are held against their round, and stored.
import { languageCodeOf } from '../../../../shared/game/language.ts';
import type { Message } from '../../../../shared/results/message.ts';
import { handIns, handInsOf, type Pupil, pupilId } from '../../../storage/hand-ins.ts';
import type { Made } from '../../../storage/made-links.ts';

type Counted = 'added' | 'updated' | 'known';
type Refused = 'other-round' | 'not-round' | 'misfit';

/** What became of one hand-in. */
export type Receipt = { fate: Counted; pupil: Pupil } | { fate: Refused; name: string };

function whyRefused({ id, round }: Made, { about, results }: Message): Refused | undefined {
  if (about.kind !== 'round') return 'not-round';
  if (about.id !== id) return 'other-round';
  const fits = results.every(
    (result) =>
      (result.entry as number) <= round.entries.length &&
      result.mode === round.mode &&
      result.boards === round.boards &&
      languageCodeOf(result) === languageCodeOf(round),
  );
  return fits ? undefined : 'misfit';
}

export const pupilOf = ({ about, sender, results }: Message, receivedAt: number): Pupil => ({
  version: 1,
  id: pupilId(about.id, sender.id),
  round: about.id,
  sender: sender.id,
  name: sender.name,
  renamedAt: 0,
  receivedAt,
  attempts: results.map(({ entry = 1, outcome, budget, spent, hints, sealed }) => ({
    entry,
    outcome,
    budget,
    spent,
    hints,
    ...(sealed && { sealed }),
    receivedAt,
  })),
});

/** One receipt for each pupil, and one for each hand-in that is refused. Rejects when storage is blocked or full. */
export async function receive(made: Made, messages: readonly Message[], now: number): Promise<Receipt[]> {
  const refused: Receipt[] = [];
  const incoming: Pupil[] = [];
  for (const message of messages) {
    const fate = whyRefused(made, message);
    if (fate) refused.push({ fate, name: message.sender.name });
    // Of two in one text, the first came first.
    else incoming.push(pupilOf(message, now + incoming.length / messages.length));
  }
  const byId = (pupils: Pupil[]): Map<string, Pupil> => new Map(pupils.map((pupil) => [pupil.id, pupil]));
  const before = byId(await handInsOf(made.id));
  const changed = byId(await handIns.add(incoming));
  const counted = [...byId(incoming).values()].map((pupil): Receipt => {
    const [was, is] = [before.get(pupil.id), changed.get(pupil.id)];
    return { fate: !is ? 'known' : was ? 'updated' : 'added', pupil: is ?? was ?? pupil };
  });
  return [...counted, ...refused];
}
