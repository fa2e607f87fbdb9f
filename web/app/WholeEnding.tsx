import type { JSX } from 'preact';
import { hasWords } from '../../shared/game/language.ts';
import { GameGlance } from '../features/coach/GameGlance.tsx';
import { Glance } from '../features/coach/Glance.tsx';
import { ReviewLink } from '../features/coach/ReviewLink.tsx';
import { useScores } from '../features/coach/use-scores.ts';
import { OthersIfAny } from '../features/family/OthersIfAny.tsx';
import { AfterGame } from '../features/history/AfterGame.tsx';
import { NextDaily } from '../features/history/NextDaily.tsx';
import { useAfterGame } from '../features/history/use-after-game.ts';
import { InstallNudge } from '../features/install/InstallNudge.tsx';
import { ShareResult } from '../features/share/ShareResult.tsx';
import { Ending } from '../game/Ending.tsx';
import type { EndingProps } from '../game/ending-panel.ts';

/** A game's ending, with each feature's part in it. */
export function WholeEnding(props: EndingProps): JSX.Element {
  const { saved, board, again, next } = props;
  const history = useAfterGame(saved);
  const scores = useScores(saved);
  const hasCoach = hasWords(board.rules);
  const above = (
    <>
      {history && <AfterGame {...history} />}
      {hasCoach && <Glance scores={scores} />}
      <OthersIfAny saved={saved} Coach={GameGlance} />
    </>
  );
  const buttons = (
    <>
      <ShareResult saved={saved} board={board} scores={scores} isPrimary={!again && !next} />
      {hasCoach && <ReviewLink saved={saved} />}
      {history && <NextDaily {...history} />}
    </>
  );
  return <Ending {...props} above={above} buttons={buttons} below={<InstallNudge />} />;
}
