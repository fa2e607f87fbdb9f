import type { JSX } from 'preact';
import { SET_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import type { InLanguage } from '../../../../shared/game/language.ts';
import { explain } from '../../../table/explain-refusal.ts';
import type { Plan } from './plan.ts';
import './daily.css';

const MOST_SHOWN = 100;

/** The entries that the chosen game cannot play, each with the reason. */
export function LeftOut({ entries, rules }: { entries: Plan['leftOut']; rules: InLanguage }): JSX.Element {
  return (
    <details class="left-out" open={entries.length <= 5}>
      <summary>{TEXT.leftOut(entries.length)}</summary>
      <ul>
        {entries.slice(0, MOST_SHOWN).map(({ text, refusal }) => (
          <li key={text}>
            <s dir="auto">{text}</s>{' '}
            <span class="help">{refusal ? explain(refusal, rules) : TEXT.noPartner}</span>
          </li>
        ))}
        {entries.length > MOST_SHOWN && <li class="help">{TEXT.andMore(entries.length - MOST_SHOWN)}</li>}
      </ul>
    </details>
  );
}
