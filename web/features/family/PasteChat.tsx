import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FAMILY_TEXT, CHAT_TEXT as TEXT } from '#text/family.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type ChatReport, MAX_CHAT, takeChat } from './take-in.ts';

type Told = 'reading' | 'tooLong' | 'failed' | ChatReport;

const FIELD = 'chat';

/** For the top of the page. On an iPhone's home screen, pasting is what the player comes for every day. */
export function ToChat(): JSX.Element {
  return (
    <button type="button" class="to-chat" onClick={() => document.getElementById(FIELD)?.focus()}>
      {TEXT.title}
      <Icon name="down" />
    </button>
  );
}

export function PasteChat(): JSX.Element {
  const [told, setTold] = useState<Told>();

  async function take(size: number, read: () => string | Promise<string>): Promise<void> {
    if (size > MAX_CHAT) return setTold('tooLong');
    setTold('reading');
    try {
      setTold(await takeChat(await read()));
    } catch {
      setTold('failed');
    }
  }
  const takeText = (text: string): Promise<void> => take(text.length, () => text);

  return (
    <>
      <h2>
        <label for={FIELD}>{TEXT.title}</label>
      </h2>
      <p class="help">{TEXT.help}</p>
      <textarea
        id={FIELD}
        class="chat"
        rows={2}
        placeholder={TEXT.here}
        // The text never enters the field, where a long chat would take seconds to lay out.
        onPaste={(event) => {
          event.preventDefault();
          takeText(event.clipboardData?.getData('text/plain') ?? '');
        }}
        // Dropped text comes this way, and so does a phone keyboard's own clipboard.
        onInput={({ currentTarget }) => {
          takeText(currentTarget.value);
          currentTarget.value = '';
        }}
      />
      <label class="button chat-file">
        {TEXT.file}
        <input
          type="file"
          class="spoken"
          accept=".txt,text/plain"
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) take(file.size, () => file.text());
            currentTarget.value = '';
          }}
        />
      </label>
      <div class="chat-report" role="status">
        {typeof told === 'string' ? (
          <p class={told === 'reading' ? 'help' : 'error'}>{TEXT[told]}</p>
        ) : (
          told && <Report {...told} />
        )}
      </div>
    </>
  );
}

function Report({ links, news, removed, handIns, refused, lacksDaily }: ChatReport): JSX.Element {
  if (links === 0) return <b>{TEXT.none}</b>;
  return (
    <>
      <b>{TEXT.found(links, news.length)}</b>
      {lacksDaily && <p>{FAMILY_TEXT.lacksDaily}</p>}
      {removed > 0 && <p>{TEXT.removed(removed)}</p>}
      {handIns.length > 0 && (
        <p>
          {TEXT.handIns(handIns.length)} <a href={`#/class/${handIns.at(-1)}`}>{TEXT.toClass}</a>
        </p>
      )}
      {[...refused].map(([refusal, count]) => (
        <p key={refusal}>{TEXT.refused[refusal](count)}</p>
      ))}
    </>
  );
}
