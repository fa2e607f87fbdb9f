import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { OWN_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { chooseDaily, forgetDaily, type OwnDaily } from '../../storage/own-dailies.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import './own-daily.css';

/** The buttons that take an own daily off Today, put it back, or delete its link, after any others. */
export function Membership({
  daily,
  children,
}: {
  daily: OwnDaily;
  children: ComponentChildren;
}): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => setIsAsking(false);
  const forget = (): Promise<void> => forgetDaily(daily).then(() => location.replace('#/today'));
  return (
    <div class="membership">
      <div class="buttons">
        {children}
        <button type="button" class="button" onClick={() => chooseDaily(daily, !daily.isLeft)}>
          {daily.isLeft ? TEXT.rejoin : TEXT.leave}
        </button>
        {daily.isLeft && (
          <button type="button" class="button" aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
            {TEXT.forget}
          </button>
        )}
      </div>
      <p class="help" role="status">
        {daily.isLeft && TEXT.isLeft}
      </p>
      {isAsking && (
        <Sheet title={TEXT.forget} onClose={close}>
          <p>{TEXT.forgetHelp}</p>
          <div class="buttons">
            <button type="button" class="button primary" onClick={close}>
              {TEXT.keep}
            </button>
            <button type="button" class="button" onClick={forget}>
              {TEXT.forget}
            </button>
          </div>
        </Sheet>
      )}
    </div>
  );
}
