import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COACH_TEXT } from '#text/coach.ts';
import type { Fitting } from '../../../shared/coach/review.ts';
import { type InLanguage, languageCodeOf } from '../../../shared/game/language.ts';

interface WordListProps {
  rules: InLanguage;
  fitting: Fitting;
  summary: string;
  /** Those that went on fitting. */
  survivors?: string[];
}

export function WordList({ rules, fitting, summary, survivors = [] }: WordListProps): JSX.Element | null {
  // There may be thousands, so they are drawn only when asked for.
  const [open, setOpen] = useState(false);
  if (fitting.count === 0) return null;
  if (fitting.kind === 'rare') return <p class="help">{COACH_TEXT.onlyRare(fitting.count)}</p>;
  const kept = new Set(survivors);
  const ordered = (): string[] =>
    [...fitting.words].sort((a, b) => Number(kept.has(b)) - Number(kept.has(a)));
  return (
    <details class="fitting" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {open && kept.size > 0 && <p class="help">{COACH_TEXT.survivors}</p>}
      {open && (
        <ul lang={languageCodeOf(rules)} translate={false}>
          {ordered().map((word) => (
            <li key={word}>{kept.has(word) ? <b>{word}</b> : word}</li>
          ))}
        </ul>
      )}
    </details>
  );
}
