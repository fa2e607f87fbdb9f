import type { JSX } from 'preact';
import { ReviewLink } from '../features/coach/ReviewLink.tsx';
import { AfterGame } from '../features/history/AfterGame.tsx';
import { InstallNudge } from '../features/install/InstallNudge.tsx';
import { ShareResult } from '../features/share/ShareResult.tsx';
import { Ending } from '../game/Ending.tsx';
import type { EndingProps } from '../game/ending-panel.ts';

/** A game's ending, with each feature's part in it. */
export function WholeEnding(props: EndingProps): JSX.Element {
  const { saved, board, again, next } = props;
  const buttons = (
    <>
      <ShareResult saved={saved} board={board} isPrimary={!again && !next} />
      <ReviewLink saved={saved} />
    </>
  );
  return <Ending {...props} above={<AfterGame saved={saved} />} buttons={buttons} below={<InstallNudge />} />;
}
