import type { JSX } from 'preact';
import { BOARDS_LESSON } from '#text/boards.ts';
import { MarkLesson } from './WordLesson.tsx';

export function BoardsLesson(): JSX.Element {
  const { goal, ...tips } = BOARDS_LESSON;
  return (
    <>
      <p>{goal}</p>
      <ol class="lesson">
        <MarkLesson />
        {Object.values(tips).map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ol>
    </>
  );
}
