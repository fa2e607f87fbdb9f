import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import { isInSight } from '../../../lib/in-sight.ts';
import type { Made } from '../../../storage/made-links.ts';
import { Sheet } from '../../../ui/Sheet.tsx';
import { type CameraState, scanCodes } from './camera.ts';
import { Lines } from './Lines.tsx';
import { type Line, takeText } from './take-text.ts';
import './scanner.css';

interface ScannerProps {
  made: Made;
  pupils: number;
  onClose(): void;
}

/** Milliseconds on and off: the teacher is looking at the pupil, and not at the screen. */
const BUZZES = { new: [40], known: [15], refused: [80, 60, 80] };

/** Covers the whole page, since pupils face the screen as they show their codes. */
export function Scanner({ made, pupils, onClose }: ScannerProps): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<CameraState>('starting');
  const [lines, setLines] = useState<Line[]>([]);
  const [tries, setTries] = useState(0);

  useLayoutEffect(() => {
    async function onCodes(text: string): Promise<void> {
      const told = await takeText(made, text, TEXT.notHandIn);
      setLines(told);
      navigator.vibrate?.(BUZZES[told[0]?.tone ?? 'refused']);
    }
    let stop: (() => void) | undefined;
    function follow(): void {
      stop?.();
      if (isInSight()) stop = scanCodes(video.current as HTMLVideoElement, { onState: setState, onCodes });
    }
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      stop?.();
    };
  }, [made.id, tries]);

  const hasFailed = state !== 'starting' && state !== 'looking';
  return (
    <div class="scanner">
      <Sheet title={TEXT.scan} onClose={onClose}>
        <div class="viewfinder" hidden={hasFailed}>
          <video ref={video} muted playsInline aria-hidden="true" tabIndex={-1} />
          <Lines lines={lines} />
        </div>
        <p class={hasFailed ? 'error' : 'help'} aria-live="polite">
          {TEXT.camera[state]}
        </p>
        {hasFailed ? <p>{TEXT.pasteInstead}</p> : <p class="so-far">{TEXT.handedIn(pupils)}</p>}
        <div class="buttons">
          {hasFailed && state !== 'insecure' && (
            <button type="button" class="button" onClick={() => setTries(tries + 1)}>
              {TEXT.tryAgain}
            </button>
          )}
          <button type="button" class="button primary" onClick={onClose}>
            {TEXT.done}
          </button>
        </div>
      </Sheet>
    </div>
  );
}
