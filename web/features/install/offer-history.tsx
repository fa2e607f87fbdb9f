import { INSTALL_TEXT } from '#text/install.ts';
import { notice } from '../../lib/notice.ts';
import { inStore } from '../../storage/database.ts';
import { readGame } from '../../storage/read-game.ts';
import { isUntouched } from '../../storage/saved-game.ts';

/** Opening a board saves a game, so an unused app may hold a few. */
const FEW = 50;

/** For an installed app, which on an iPhone starts without the games that were played in Safari. */
export async function offerHistory(): Promise<void> {
  const games = (await inStore('games', 'readonly', (log) => log.getAll(null, FEW))).map(readGame);
  if (games.some((game) => game && !isUntouched(game))) return;
  const close = (): void => {
    notice.value = undefined;
  };
  notice.value ??= (
    <>
      {INSTALL_TEXT.playedBefore}{' '}
      <a href="#/backup" onClickCapture={close}>
        {INSTALL_TEXT.bringHistory}
      </a>
    </>
  );
}
