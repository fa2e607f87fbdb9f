import type { JSX } from 'preact';
import { STATISTICS_TEXT as TEXT } from '#text/history.ts';
import { decimal, numeral } from '#text/locale.ts';
import { bestOpeners } from '../../../../shared/history/habits.ts';
import type { Summary } from '../../../../shared/history/summary.ts';
import { languageName } from '../../../../shared/text/languages.ts';
import { TableHead } from './TableHead.tsx';
import './by-game.css';

const SHOWN = 5;

export function Openers({ counted }: { counted: Summary[] }): JSX.Element | null {
  if (!counted.some(({ opener }) => opener)) return null;
  const openers = bestOpeners(counted).slice(0, SHOWN);
  const isMixed = new Set(openers.map(({ language }) => language)).size > 1;
  return (
    <>
      <h2>{TEXT.openers}</h2>
      {openers.length > 0 && (
        <table class="by-game openers" aria-label={TEXT.openers}>
          <TableHead columns={[TEXT.opener, TEXT.played, TEXT.won, TEXT.meanGuesses]} />
          <tbody>
            {openers.map(({ word, language = 'en', played, won, mean }) => (
              <tr key={language + word}>
                <th scope="row" lang={language} translate={false}>
                  {word}
                  {isMixed && <small> {languageName(language)}</small>}
                </th>
                <td>{numeral(played)}</td>
                <td>{numeral(won)}</td>
                <td>{mean === undefined ? '–' : decimal(mean)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="help openers-help">{openers.length > 0 ? TEXT.openersHelp : TEXT.noOpeners}</p>
    </>
  );
}
