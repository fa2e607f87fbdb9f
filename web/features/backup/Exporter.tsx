import type { JSX } from 'preact';
import { today } from '../../lib/today.ts';
import { download } from '../../ui/download.ts';
import { ShareButtons } from '../../ui/ShareButtons.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { historyLink } from './export.ts';
import { BACKUP_TEXT as TEXT } from './text.ts';

const save = (file: string): void =>
  download(TEXT.fileName(today.value), new Blob([file], { type: 'application/json' }));

/** The export is made again whenever `edition` changes. */
export function Exporter({ edition }: { edition: number }): JSX.Element {
  const { done, value: history } = useAsync(historyLink, [edition]);
  if (!history) return <p>{done ? TEXT.blocked : TEXT.counting}</p>;

  const { games, lists, unreadable, file, link, isSendable } = history;
  const leftOut = unreadable > 0 && <p class="error">{TEXT.leftOut(unreadable)}</p>;
  if (games + lists === 0) return leftOut || <p>{TEXT.nothing}</p>;

  return (
    <div class="card">
      <p class="holding">{TEXT.holds(games, lists)}</p>
      {leftOut}
      <p class="help">{isSendable ? TEXT.linkHelp : TEXT.tooLong}</p>
      <ShareButtons text={link} copyLabel={isSendable ? TEXT.copyLink : TEXT.copyText}>
        <button type="button" class="button" onClick={() => save(file)}>
          {TEXT.saveFile}
        </button>
      </ShareButtons>
    </div>
  );
}
