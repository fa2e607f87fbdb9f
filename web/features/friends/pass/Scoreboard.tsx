import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PASS_TEXT as TEXT } from '#text/friends.ts';
import { guesserOf, type Match, scoresOf, setterOf } from './match.ts';

/** Given a turn, it says who sets and who guesses. */
export function Scoreboard({ match, turn }: { match: Match; turn: number | undefined }): JSX.Element {
  const scores = scoresOf(match);
  const roleOf = (player: number): 'sets' | 'guesses' | undefined => {
    if (turn === undefined) return undefined;
    if (player === guesserOf(match, turn)) return 'guesses';
    return player === setterOf(match, turn) ? 'sets' : undefined;
  };
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.querySelector('[data-role="guesses"]')?.scrollIntoView({ block: 'nearest' });
  }, [turn]);
  return (
    <ol
      class="scoreboard"
      ref={list}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: many long names scroll, and the keyboard must reach them
      tabIndex={0}
      aria-label={TEXT.score}
      style={{ '--players': scores.length }}
    >
      {match.players.map((name, player) => {
        const role = roleOf(player);
        return (
          <li key={name} data-role={role}>
            <bdi>{name}</bdi> <b key={scores[player]}>{scores[player]}</b> <i>{role && TEXT[role]}</i>
          </li>
        );
      })}
    </ol>
  );
}
