import type { JSX } from 'preact';
import { HAND_IN_TEXT, CLASS_TEXT as TEXT } from '#text/classroom.ts';
import type { Message } from '../../../../shared/results/message.ts';
import { madeLinks } from '../../../storage/made-links.ts';
import { Page } from '../../../ui/Page.tsx';
import { ShareButtons } from '../../../ui/ShareButtons.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { classHref } from '../addresses.ts';
import { Lines } from './Lines.tsx';
import { named, takeMessages } from './take-text.ts';

/** A hand-in's link was opened. Whoever did so may be a pupil, so this shows no answer and no guess on any device. */
export function HandedIn({ message }: { message: Message }): JSX.Element | null {
  const { done, value } = useAsync(async () => {
    const made = await madeLinks.find(message.about.id);
    return made && { made, lines: await takeMessages(made, [message]) };
  });
  if (!done) return null;
  if (!value) return <Elsewhere message={message} />;
  return (
    <Page title={value.made.round.title || TEXT.title}>
      <Lines lines={value.lines} />
      <a class="button primary" href={classHref(value.made.id)}>
        {TEXT.seeClass}
      </a>
    </Page>
  );
}

function Elsewhere({ message: { sender } }: { message: Message }): JSX.Element {
  return (
    <Page title={TEXT.handInOf(named(sender.name))} lead={TEXT.elsewhere}>
      <div class="card">
        <p>{TEXT.ifPupil}</p>
        <ShareButtons text={location.href} copyLabel={HAND_IN_TEXT.copy} />
      </div>
      <div class="card">
        <p>{TEXT.ifTeacher}</p>
        <a class="button" href="#/backup">
          {TEXT.bringRounds}
        </a>
      </div>
    </Page>
  );
}
