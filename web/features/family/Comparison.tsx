import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { FAMILY_TEXT as TEXT } from '#text/family.ts';
import { boardOf } from '../../../shared/game/board.ts';
import type { Game, Rules } from '../../../shared/game/game.ts';
import { hasWords } from '../../../shared/game/language.ts';
import { kindNameOf } from '../../../shared/game/modes.ts';
import { openResult } from '../../../shared/results/seal.ts';
import { tell } from '../../../shared/results/tell.ts';
import { outcomeLine, type Told } from '../../game/outcome-line.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { place } from './change-people.ts';
import { BareMarks, Guesses } from './Guesses.tsx';
import type { Coach } from './OthersIfAny.tsx';
import { orTell } from './or-tell.ts';
import type { Entry } from './read-results.ts';
import '../../ui/page.css';
import './comparison.css';

/** What opens the others' guesses. Only someone who has finished the puzzle, or who set it, has this. */
export interface Answer {
  secret: string;
  rules: Partial<Rules>;
}

interface ComparisonProps {
  entries: Entry[];
  answer: Answer | undefined;
  /** The player's own finished game. */
  mine: SavedGame | undefined;
  Coach: Coach;
}

/** Each card is work for the coach, so a crowd comes a part at a time. */
const AT_ONCE = 12;
/** The most letters that can be read on half of a phone's width. */
const SHORT_WORD = 6;

/** Everyone's go at one puzzle, side by side. */
export function Comparison({ entries, answer, mine, Coach }: ComparisonProps): JSX.Element {
  const [shown, setShown] = useState(AT_ONCE);
  const game = mine?.state as Game | undefined;
  const isLong =
    entries.some((entry) => kindNameOf(entry.result) === 'word') &&
    (answer?.secret.split(' ')[0]?.length ?? 0) > SHORT_WORD;
  return (
    <>
      <ul class={isLong ? 'comparison long-words' : 'comparison'}>
        {game && (
          <Card name={TEXT.you} told={{ ...game.rules, ...tell(boardOf(game)) }} isMine>
            <Guesses game={game} />
            {hasWords(game.rules) && <Coach game={game} scores={mine?.scores} />}
          </Card>
        )}
        {entries.slice(0, shown).map((entry) => (
          <Theirs key={entry.person.id} {...entry} answer={answer} Coach={Coach} />
        ))}
      </ul>
      {entries.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + AT_ONCE)}>
          {TEXT.more}
        </button>
      )}
    </>
  );
}

function Theirs({
  person,
  result,
  answer,
  Coach,
}: Entry & Pick<ComparisonProps, 'answer' | 'Coach'>): JSX.Element {
  const game = useMemo(
    () => answer && openResult(result, answer.secret, answer.rules),
    [result.sealed, answer?.secret],
  );
  return (
    <Card name={person.label} told={result}>
      {game ? <Guesses game={game} /> : result.marks && <BareMarks marks={result.marks} />}
      {game && hasWords(game.rules) && <Coach game={game} />}
      {answer && !game && <p class="help">{result.sealed ? TEXT.notOpened : TEXT.noGuesses}</p>}
      {person.place === 'guest' && (
        <button type="button" class="button" onClick={() => orTell(place([person], 'member'))}>
          {TEXT.add}
        </button>
      )}
    </Card>
  );
}

interface CardProps {
  name: string;
  told: Told;
  isMine?: boolean;
  children: ComponentChildren;
}

function Card({ name, told, isMine, children }: CardProps): JSX.Element {
  return (
    <li class={isMine ? 'mine' : undefined}>
      <b translate={false}>{name}</b>
      <p class="help">{outcomeLine(told)}</p>
      {children}
    </li>
  );
}
