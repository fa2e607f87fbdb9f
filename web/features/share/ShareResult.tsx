import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { SHARE_TEXT } from '#text/share.ts';
import type { Board } from '../../../shared/game/board.ts';
import { randomHref } from '../../game/random-href.ts';
import { linkTo } from '../../lib/addresses.ts';
import { isEmbedded } from '../../lib/embedded.ts';
import { dailyOfGame } from '../../storage/own-game.ts';
import type { SavedGame } from '../../storage/saved-game.ts';
import { explainHoldup } from '../../table/explain-holdup.ts';
import { holdupOf } from '../../table/holdup.ts';
import { Choice, Toggle } from '../../ui/controls.tsx';
import { ShareButtons } from '../../ui/ShareButtons.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useAsync } from '../../ui/use-async.ts';
import { useCell } from '../../ui/use-cell.ts';
import { canBeSealed, puzzleHref, sealedHref } from './puzzle-link.ts';
import { RESULT_FORMS, type ResultForm, resultOf, resultText, scoresLine } from './result.ts';
import { Signature } from './Signature.tsx';
import { type Signing, useSigning } from './use-signing.ts';
import { withScores } from './with-scores.ts';
import './share-result.css';

interface ShareResultProps {
  saved: SavedGame;
  board: Board;
  /** The coach's, once they are known. */
  scores: SavedGame['scores'];
}

/** A button for an ending. It opens a sheet, so that the player sees what will be sent. */
export function ShareResult({ isPrimary, ...props }: ShareResultProps & { isPrimary: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class={isPrimary ? 'button primary' : 'button'}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {SHARE_TEXT.share}
      </button>
      {isOpen && (
        <Sheet title={SHARE_TEXT.title} onClose={() => setOpen(false)}>
          <Message {...props} />
        </Sheet>
      )}
    </>
  );
}

/** A daily's result leads to its puzzle. A challenge's cannot, since that needs the whole of the challenge's link. */
function linksOf(plain: string, { link, kind }: Signing): string[] {
  if (!link) return [plain];
  return kind === 'daily' ? [link] : [`${SHARE_TEXT.play} ${plain}`, `${SHARE_TEXT.myResult} ${link}`];
}

function Message({ saved, board, scores }: ShareResultProps): JSX.Element {
  const [form, setForm] = useState<ResultForm>('symbols');
  const addsScores = useCell(withScores);
  const daily = dailyOfGame(saved);
  const result = resultOf(board, addsScores ? scores : undefined, daily?.series.own && daily);
  const known = puzzleHref(saved);
  const needsSeal = !known && canBeSealed(saved, board);
  const {
    done,
    value: sealed,
    error,
  } = useAsync(async () => (needsSeal ? sealedHref(saved, board) : undefined));
  const isSealing = needsSeal && !done;
  const signing = useSigning(saved);
  const links = linksOf(linkTo(known ?? sealed ?? randomHref(board.rules)), signing);
  return (
    <>
      <div class="result">
        <p class="help">{result.title}</p>
        <b>{result.outcome}</b>
        {result.scores && <p>{result.scores}</p>}
        {form === 'symbols' && (
          <p class="symbols" translate={false} aria-hidden="true" style={{ '--rows': result.symbols.length }}>
            {result.symbols.join('\n')}
          </p>
        )}
        <p class={form === 'words' ? 'words' : 'spoken'}>{result.words.join('\n')}</p>
        {(isSealing ? [SHARE_TEXT.sealing] : links).map((line, at) => (
          <p key={at} class="help link">
            {line}
          </p>
        ))}
      </div>
      {error !== undefined && (
        <p class="aside" role="alert">
          {explainHoldup(holdupOf(error), SHARE_TEXT.offline)} {SHARE_TEXT.otherWord}
        </p>
      )}
      <ShareButtons
        text={resultText(result, form, links.join('\n'))}
        isWaiting={isSealing || signing.isWaiting}
      />
      {!isEmbedded && <Signature {...signing} />}
      <Choice<ResultForm>
        label={SHARE_TEXT.form}
        help={SHARE_TEXT.formHelp}
        options={RESULT_FORMS}
        value={form}
        nameOf={(each) => SHARE_TEXT.forms[each]}
        onChange={setForm}
      />
      {scoresLine(scores) && (
        <Toggle
          label={SHARE_TEXT.addScores}
          checked={addsScores}
          onChange={(adds) => withScores.keep(adds)}
        />
      )}
    </>
  );
}
