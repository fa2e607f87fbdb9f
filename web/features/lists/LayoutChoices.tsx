import type { JSX } from 'preact';
import { SEPARATOR_NAMES, SHAPE_NAMES, LAYOUT_TEXT as TEXT } from '#text/lists.ts';
import { oneLine, shortened } from '../../../shared/lists/cells.ts';
import { type Layout, NO_COLUMN, SHAPES } from '../../../shared/lists/layout.ts';
import { Choice } from '../../ui/controls.tsx';
import type { Preview } from './preview.ts';

const brief = (text: string): string => shortened(oneLine(text), 24);

function describeShape({ layout: { separator, shape, clueColumn }, separators }: Preview): string {
  if (!separator) {
    const kept = separators.filter((each) => !['space', 'gap', 'tab', 'stop'].includes(each));
    return kept.length > 0 ? `${TEXT.one} ${TEXT.kept(kept)}` : TEXT.one;
  }
  if (shape === 'several') return TEXT.several(separator);
  return (clueColumn === NO_COLUMN ? TEXT.withoutClues : TEXT.withClues)(separator);
}

/** The reading, in words. */
function describe(preview: Preview): string {
  const { layout, columns, cutClues } = preview;
  const unused = columns.flatMap((name, at) =>
    name && at !== layout.entryColumn && at !== layout.clueColumn ? at + 1 : [],
  );
  const sentences = [
    describeShape(preview),
    layout.entryColumn > 0 && TEXT.entriesIn(layout.entryColumn + 1),
    unused.length > 0 && TEXT.unused(unused),
    cutClues.length > 0 && TEXT.cutClues(cutClues),
  ];
  return sentences.filter(Boolean).join(' ');
}

interface LayoutChoicesProps {
  preview: Preview;
  chosen: Partial<Layout>;
  onChange(chosen: Partial<Layout>): void;
}

/** Says how the text was read, and lets the player read it another way. */
export function LayoutChoices({ preview, chosen, onChange }: LayoutChoicesProps): JSX.Element | null {
  const { separators, columns } = preview;
  if (!preview.entries && !preview.skipped) return null;
  // A choice shows at once, though the reading takes a moment to follow.
  const { shape, separator, headings, entryColumn, clueColumn } = { ...preview.layout, ...chosen };
  // The reading on screen may be one that was picked, and the rest of it stays.
  const shown = { shape, separator, headings };
  const places = columns.flatMap((name, at) => (name ? at : []));
  const columnName = (at: number): string =>
    columns[at] ? TEXT.column(at + 1, brief(columns[at])) : TEXT.noClues;
  const chooseEntries = (at: number): void => {
    const { clueColumn: _, ...others } = chosen;
    onChange({ ...shown, ...others, entryColumn: at });
  };

  return (
    <div class="list-layout">
      <p aria-live="polite">{describe(preview)}</p>
      <details hidden={separators.length === 0}>
        <summary>{TEXT.change}</summary>
        <div>
          {
            <Choice
              label={TEXT.shape}
              options={SHAPES}
              value={shape}
              nameOf={(each) => SHAPE_NAMES[each]}
              onChange={(each) => onChange({ ...(headings > 0 && { headings }), separator, shape: each })}
            />
          }
          {shape !== 'one' && separator && separators.length > 1 && (
            <Choice
              label={TEXT.separator}
              options={separators}
              value={separator}
              nameOf={(each) => SEPARATOR_NAMES[each]}
              onChange={(each) => onChange({ shape, separator: each })}
            />
          )}
          {places.length > 1 && (
            <>
              <Choice
                label={TEXT.entryColumn}
                options={places}
                value={entryColumn}
                nameOf={columnName}
                onChange={chooseEntries}
              />
              <Choice
                label={TEXT.clueColumn}
                options={[...places.filter((at) => at !== entryColumn), NO_COLUMN]}
                value={clueColumn}
                nameOf={columnName}
                onChange={(at) => onChange({ ...shown, entryColumn, clueColumn: at })}
              />
            </>
          )}
        </div>
      </details>
    </div>
  );
}
