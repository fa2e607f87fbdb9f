import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useKept } from '../use-kept.ts';
import { MatchPlay } from './MatchPlay.tsx';
import { MATCH_KEY, type Match, MatchSchema } from './match.ts';
import { Setup } from './Setup.tsx';

export function PassScreen(): JSX.Element {
  const [match, keep] = useKept(MATCH_KEY, MatchSchema);
  const [last, setLast] = useState<Match>();
  if (!match) return <Setup last={last} start={(fresh) => keep(() => fresh)} />;
  const end = (): void => {
    setLast(match);
    keep(() => undefined);
  };
  return (
    <MatchPlay
      key={match.startedAt}
      match={match}
      change={(how) => keep((old) => old && how(old))}
      end={end}
    />
  );
}
