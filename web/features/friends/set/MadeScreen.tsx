import type { JSX } from 'preact';
import { BOARDS_TEXT } from '#text/boards.ts';
import { ROUND_TEXT, SET_TEXT as TEXT } from '#text/friends.ts';
import { joined } from '../../../game/heading.ts';
import { challengeHref } from '../../../lib/addresses.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { edition } from '../../../storage/database.ts';
import { type Made, madeLinks } from '../../../storage/made-links.ts';
import { EmbedCode } from '../../../ui/EmbedCode.tsx';
import { Page } from '../../../ui/Page.tsx';
import { useCell } from '../../../ui/use-cell.ts';
import { changeHref, resultsHref } from '../addresses.ts';
import { aboutMade } from './about-made.ts';
import { LinkCard } from './LinkCard.tsx';
import { WithMade } from './WithMade.tsx';
import '../friends.css';

export function MadeScreen({ path: [id = ''] }: ScreenProps): JSX.Element {
  return <WithMade id={id} draw={(made) => <LinkReady made={made} />} />;
}

/** Shows no secret, so that it can go on a projector. */
function LinkReady({ made }: { made: Made }): JSX.Element {
  // Storage may take it after all.
  useCell(edition);
  const { round, link } = made;
  const count = round.entries.length;
  return (
    <Page
      title={count > 1 ? TEXT.roundReady : TEXT.challengeReady}
      lead={joined([round.title, aboutMade(made)])}
    >
      {madeLinks.isUnsaved(made) && <p class="aside">{ROUND_TEXT.notKept}</p>}
      {made.anyLetters.length > 0 && !round.anyGuess && (
        <p class="aside">
          {count > 1 ? TEXT.anyLettersIn(made.anyLetters) : (round.boards ? BOARDS_TEXT : TEXT).anyLetters}
        </p>
      )}
      <LinkCard link={link} title={round.title} tooLong={TEXT.tooLongForQr}>
        <a class="button" href={changeHref(made)}>
          {TEXT.change}
        </a>
      </LinkCard>
      <div class="buttons even">
        <a class="button" href={resultsHref(made)}>
          {ROUND_TEXT.results}
        </a>
      </div>
      <EmbedCode href={challengeHref(link)} title={round.title ?? ''} />
      {!madeLinks.isUnsaved(made) && (
        <p class="help">
          <a href="#/friends">{ROUND_TEXT.keptIn}</a>
        </p>
      )}
    </Page>
  );
}
