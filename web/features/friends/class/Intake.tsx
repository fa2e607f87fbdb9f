import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { CLASS_TEXT as TEXT } from '#text/classroom.ts';
import type { Made } from '../../../storage/made-links.ts';
import { Lines } from './Lines.tsx';
import { Scanner } from './Scanner.tsx';
import { type Line, takeText } from './take-text.ts';

/** The two ways in which hand-ins come to this screen: by camera, and in pasted text. */
export function Intake({ made, pupils }: { made: Made; pupils: number }): JSX.Element {
  const [text, setText] = useState('');
  const [lines, setLines] = useState<Line[]>([]);
  const [isBusy, setBusy] = useState(false);
  const [isScanning, setScanning] = useState(false);
  const field = useId();

  async function add(event: Event): Promise<void> {
    event.preventDefault();
    if (isBusy || !text.trim()) return;
    setBusy(true);
    const told = await takeText(made, text, TEXT.noHandIn);
    setLines(told);
    // A text with a fault stays, to show whose link it was.
    if (told.every(({ tone }) => tone !== 'refused')) setText((now) => (now === text ? '' : now));
    setBusy(false);
  }

  return (
    <div class="card intake">
      <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setScanning(true)}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M7 12h10" />
        </svg>
        {TEXT.scan}
      </button>
      <form onSubmit={add}>
        <label class="spoken" for={field}>
          {TEXT.paste}
        </label>
        <textarea
          id={field}
          rows={text ? 3 : 1}
          placeholder={TEXT.paste}
          spellcheck={false}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit" class="button">
          {TEXT.add}
        </button>
      </form>
      <Lines lines={lines} />
      {isScanning && <Scanner made={made} pupils={pupils} onClose={() => setScanning(false)} />}
    </div>
  );
}
