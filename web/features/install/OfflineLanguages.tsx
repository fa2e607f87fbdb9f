import type { JSX } from 'preact';
import { LANGUAGE_TEXT as TEXT } from '#text/languages.ts';
import { WORD_LANGUAGES, type WordLanguage } from '../../../shared/game/language.ts';
import { languageName } from '../../../shared/text/languages.ts';
import { canKeep, packs } from '../../lib/keep-packs.ts';
import { wordLanguage } from '../../storage/languages.ts';
import { settings } from '../../storage/settings.ts';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';

const UNHEARD = { kept: 0, hasFailed: false };

/** Which languages are ready for play without a connection. */
export function OfflineLanguages(): JSX.Element {
  useCell(settings);
  const news = useCell(packs);
  // Until the service worker is active, the app's own code is still on its way.
  const { done: isInstalled } = useAsync(async () => canKeep() && navigator.serviceWorker.ready);
  if (!canKeep()) return <p class="aside">{TEXT.cannotKeep}</p>;

  function stateOf(code: WordLanguage): JSX.Element | string {
    const parts = [news.app ?? UNHEARD, news[`words-${code}`] ?? UNHEARD, news[`page-${code}`] ?? []].flat();
    const kept = Math.min(...parts.map((part) => part.kept));
    if (parts.some(({ hasFailed }) => hasFailed)) return TEXT.notYet;
    return kept === 1 && isInstalled ? TEXT.ready : <progress aria-label={TEXT.fetching} value={kept} />;
  }
  return (
    <dl class="offline-languages" aria-label={TEXT.offline}>
      {WORD_LANGUAGES.filter((code) => code === wordLanguage() || news[`words-${code}`]).map((code) => (
        <div key={code}>
          <dt lang={code}>{languageName(code)}</dt>
          <dd>{stateOf(code)}</dd>
        </div>
      ))}
    </dl>
  );
}
