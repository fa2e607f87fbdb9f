import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT, SET_TEXT as TEXT } from '#text/friends.ts';
import { MAX_ENTRIES } from '../../../../shared/links/limits.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { countEntries, type ListEntry, MAX_TITLE, unpackEntries } from '../../../../shared/lists/entries.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { loadList, loadLists } from '../../../storage/lists.ts';
import type { SavedList } from '../../../storage/saved-list.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { ModeChoice, RuleOptions, usualRules } from '../RuleOptions.tsx';
import { drawn, suits } from './choosing.ts';
import { EntryPicker } from './EntryPicker.tsx';
import { LinkMaker } from './LinkMaker.tsx';

export function RoundScreen({ path: [id] }: ScreenProps): JSX.Element {
  return id ? <RoundOfList id={id} /> : <WhichList />;
}

function WhichList(): JSX.Element | null {
  const { done, value: { lists = [] } = {} } = useAsync(loadLists);
  if (!done) return null;
  return (
    <Page title={FRIENDS_TEXT.round.title} lead={TEXT.roundLead}>
      {lists.length === 0 ? (
        <p>{TEXT.noLists}</p>
      ) : (
        <ul class="ways" aria-label={TEXT.whichList}>
          {lists.map(({ id, title, entries }) => (
            <li key={id}>
              <a href={`#/round/${id}`}>
                <b>{title}</b> <span class="help">{TEXT.size(countEntries(entries))}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <div class="buttons">
        <a class={lists.length === 0 ? 'button primary' : 'button'} href="#/lists">
          {TEXT.addList}
        </a>
      </div>
    </Page>
  );
}

function RoundOfList({ id }: { id: string }): JSX.Element | null {
  const { done, value: list } = useAsync(() => loadList(id));
  if (!done) return null;
  return list ? <RoundForm list={list} /> : <NotFound message={TEXT.noList} />;
}

function RoundForm({ list }: { list: SavedList }): JSX.Element {
  const [entries] = useState(() => unpackEntries(list.entries));
  const [rules, setRules] = useState(usualRules('classic', { language: list.language }));
  const [title, setTitle] = useState(list.title.slice(0, MAX_TITLE));
  const [chosen, setChosen] = useState(() => drawn(entries, rules, MAX_ENTRIES, Math.random));
  const playable = chosen.map((place) => entries[place] as ListEntry).filter((each) => suits(rules, each));

  const take = (): Round | string =>
    playable.length > 0
      ? { ...rules, title, entries: playable.map(({ text, clue }) => ({ secret: text, clue })) }
      : TEXT.noneChosen;
  return (
    <LinkMaker title={FRIENDS_TEXT.round.title} lead={TEXT.roundLead} take={take}>
      <TextField label={TEXT.title} value={title} limit={MAX_TITLE} onInput={setTitle} />
      <ModeChoice rules={rules} onChange={setRules} />
      <EntryPicker entries={entries} rules={rules} chosen={chosen} onChange={setChosen} />
      <RuleOptions rules={rules} onChange={setRules} />
    </LinkMaker>
  );
}
