import type { JSX } from 'preact';
import { LIST_MODES } from '../../../shared/lists/pool.ts';
import type { ScreenProps } from '../../lib/route.ts';
import { NotFound } from '../../ui/NotFound.tsx';
import { EditScreen } from './EditScreen.tsx';
import { ListGameScreen } from './ListGameScreen.tsx';
import { ListsScreen } from './ListsScreen.tsx';
import './lists.css';
import './preview.css';

/** `#/lists`, `#/lists/<id>` and `#/lists/<id>/<mode>` */
export function ListsRoute({ path: [id, name] }: ScreenProps): JSX.Element {
  if (!id) return <ListsScreen />;
  if (!name) return <EditScreen id={id} />;
  const mode = LIST_MODES.find((each) => each === name);
  return mode ? <ListGameScreen id={id} mode={mode} /> : <NotFound />;
}
