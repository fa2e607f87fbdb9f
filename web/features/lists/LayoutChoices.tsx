import type { JSX } from 'preact';
import { SEPARATOR_NAMES, SHAPE_NAMES, LAYOUT_TEXT as TEXT } from '#text/lists.ts';
import { oneLine, shortened } from '../../../shared/lists/cells.ts';
import { type Layout, NO_COLUMN, SHAPES } from '../../../shared/lists/layout.ts';
import { Choice } from '../../ui/controls.tsx';
import type { Preview } from './list.worker.ts';

/** The rows offered as the start, beyond those taken as headings. */
const LATER_STARTS = 3;

const brief = (text: string): string => shortened(oneLine(text), 24);

function describeShape({ layout: { separator, shape, clueColumn }, separators }: Preview): string {
  if (!separator) {
    const kept = separators.filter((each) => !['space', 'gap', 'tab'].includes(each));
    return kept.length > 0 ? `${TEXT.one} ${TEXT.kept(kept)}` : TEXT.one;
  }
  if (shape === 'several') return TEXT.several(separator);
  return (clueColumn === NO_COLUMN ? TEXT.withoutClues : TEXT.withClues)(separator);
}

/** Every guess that was made, in words. */
function describe(preview: Preview): string {
  const { layout, top, unusedColumns, cutClues } = preview;
  const sentences = [
    describeShape(preview),
    layout.entryColumn > 0 && TEXT.entriesIn(layout.entryColumn + 1),
    unusedColumns.length > 0 && TEXT.unused(unusedColumns.map((at) => at + 1)),
    layout.headings > 0 ? TEXT.headings(top.slice(0, layout.headings).map(brief)) : top[1] && TEXT.noHeading,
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
  const { separators, top, columns } = preview;
  if (top.length === 0) return null;
  // A choice shows at once, though the reading takes a moment to follow.
  const { shape, separator, headings, entryColumn, clueColumn } = { ...preview.layout, ...chosen };
  const places = columns.map(({ at }) => at);
  const columnName = (place: number): string => {
    const column = columns.find(({ at }) => at === place);
    return column ? TEXT.column(place + 1, brief(column.name)) : TEXT.noClues;
  };
  const chooseEntries = (at: number): void => {
    const { clueColumn: _, ...others } = chosen;
    onChange({ ...others, entryColumn: at });
  };

  return (
    <div class="list-layout">
      <p aria-live="polite">{describe(preview)}</p>
      <details>
        <summary>{TEXT.change}</summary>
        <div>
          {separators.length > 0 && (
            <Choice
              label={TEXT.shape}
              options={SHAPES}
              value={shape}
              nameOf={(each) => SHAPE_NAMES[each]}
              onChange={(each) => onChange({ ...chosen, shape: each })}
            />
          )}
          {shape !== 'one' && separator && separators.length > 1 && (
            <Choice
              label={TEXT.separator}
              options={separators}
              value={separator}
              nameOf={(each) => SEPARATOR_NAMES[each]}
              onChange={(each) => onChange({ shape, separator: each })}
            />
          )}
          {columns.length > 1 && (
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
                onChange={(at) => onChange({ ...chosen, entryColumn, clueColumn: at })}
              />
            </>
          )}
          <Choice
            label={TEXT.start}
            options={[...top.slice(0, headings + LATER_STARTS).keys()]}
            value={headings}
            nameOf={(at) => brief(top[at] as string)}
            onChange={(at) => onChange({ ...chosen, headings: at })}
          />
        </div>
      </details>
    </div>
  );
}
