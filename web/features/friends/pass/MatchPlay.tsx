import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PASS_TEXT as TEXT } from '#text/friends.ts';
import type { InLanguage } from '../../../../shared/game/language.ts';
import { dealFor } from '../../../../shared/links/rules.ts';
import { Page } from '../../../ui/Page.tsx';
import { usePlace } from '../../../ui/use-place.ts';
import { Form } from '../Form.tsx';
import { SetGame } from '../SetGame.tsx';
import { type Puzzle, useSecret } from '../use-secret.tsx';
import { useStep } from '../use-step.ts';
import { guesserOf, leadersOf, type Match, setterOf, turnsPlayed, withOutcome } from './match.ts';
import { Scoreboard } from './Scoreboard.tsx';
import './pass.css';

interface MatchProps {
  match: Match;
  change(how: (match: Match) => Match): void;
  end(): void;
}

export function MatchPlay({ match, change, end }: MatchProps): JSX.Element {
  const { startedAt, players, rules, turns } = match;
  // It stays on a finished turn until the players move on.
  const [turn, setTurn] = usePlace(`turn of match ${startedAt}`, turnsPlayed(match));
  const [finished, setFinished] = useState(false);
  const puzzle = turns[turn];
  useStep([turn, finished, Boolean(puzzle)].join());

  function step(): JSX.Element {
    if (finished) return <FinalScore match={match} carryOn={() => setFinished(false)} end={end} />;
    if (!puzzle) {
      const set = (fresh: Puzzle): void => change((old) => ({ ...old, turns: [...old.turns, fresh] }));
      const setLanguage = (chosen: InLanguage): void =>
        change((old) => ({ ...old, rules: { ...old.rules, ...chosen } }));
      const finish = turn === 0 ? end : () => setFinished(true);
      return (
        <SetSecret key={turn} match={match} turn={turn} set={set} setLanguage={setLanguage} finish={finish} />
      );
    }
    const start = {
      slot: { of: 'match', match: String(startedAt), turn: String(turn) } as const,
      deal: { ...dealFor(rules, puzzle.secret), secret: puzzle.secret },
      note: { from: players[setterOf(match, turn)], clue: puzzle.clue, picture: rules.picture },
    };
    const next = (
      <button type="button" class="button primary" onClick={() => setTurn(turnsPlayed(match))}>
        {TEXT.next}
      </button>
    );
    return (
      <SetGame
        key={turn}
        start={start}
        heading={TEXT.toGuess(players[guesserOf(match, turn)] as string)}
        next={next}
        onEnd={({ status }) => change((old) => withOutcome(old, turn, status === 'won'))}
      />
    );
  }
  return (
    <div class="match">
      <Scoreboard match={match} turn={finished ? undefined : turn} />
      {step()}
    </div>
  );
}

interface SetSecretProps {
  match: Match;
  turn: number;
  set(puzzle: Puzzle): void;
  setLanguage(chosen: InLanguage): void;
  finish(): void;
}

function SetSecret({ match, turn, set, setLanguage, finish }: SetSecretProps): JSX.Element {
  const { fields, take } = useSecret(match.rules, setLanguage);
  const setter = match.players[setterOf(match, turn)] as string;
  const guesser = match.players[guesserOf(match, turn)] as string;
  const submit = (): void => {
    const puzzle = take();
    if (puzzle) set(puzzle);
  };
  return (
    <Page title={TEXT.toSet(setter)} lead={TEXT.lookAway(guesser)}>
      <Form submit={submit}>
        {fields}
        <div class="buttons even">
          <button type="submit" class="button primary">
            {TEXT.handOver}
          </button>
          <button type="button" class="button" onClick={finish}>
            {TEXT.finish}
          </button>
        </div>
      </Form>
    </Page>
  );
}

function FinalScore({ match, carryOn, end }: { match: Match; carryOn(): void; end(): void }): JSX.Element {
  const played = turnsPlayed(match);
  const leaders = leadersOf(match);
  const uneven = played % match.players.length > 0 ? ` ${TEXT.uneven}` : '';
  return (
    <Page
      title={leaders.length > 1 ? TEXT.draw(leaders) : TEXT.winner(leaders[0] as string)}
      lead={TEXT.after(played) + uneven}
    >
      <div class="buttons even">
        <button type="button" class="button primary" onClick={end}>
          {TEXT.newMatch}
        </button>
        <button type="button" class="button" onClick={carryOn}>
          {TEXT.carryOn}
        </button>
      </div>
    </Page>
  );
}
