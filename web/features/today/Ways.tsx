import type { JSX } from 'preact';
import { Sketch, type Subject } from './Sketch.tsx';

export interface Way {
  href: string;
  subject: Subject;
  name: string;
  line: string;
}

/** A titled group of links, each with its picture and one line. */
export function Ways({ title, ways }: { title: string; ways: Way[] }): JSX.Element {
  return (
    <section class="today-ways" style={{ '--ways': ways.length }}>
      <h2>{title}</h2>
      <ul>
        {ways.map(({ href, subject, name, line }) => (
          <li key={href}>
            <a href={href}>
              <Sketch of={subject} />
              <span>
                <b>{name}</b> <span class="help">{line}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
