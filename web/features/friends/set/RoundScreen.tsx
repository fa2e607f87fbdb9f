import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FRIENDS_TEXT, SET_TEXT as TEXT } from '#text/friends.ts';
import type { Round } from '../../../../shared/links/round.ts';
import { type ListEntry, MAX_TITLE } from '../../../../shared/lists/entries.ts';
import { maskedClue } from '../../../../shared/lists/mask-clue.ts';
import type { ScreenProps } from '../../../lib/route.ts';
import { loadList } from '../../../storage/lists.ts';
import type { Made } from '../../../storage/made-links.ts';
import { NotFound } from '../../../ui/NotFound.tsx';
import { Page } from '../../../ui/Page.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { useAsync } from '../../../ui/use-async.ts';
import { ModeChoice, RuleOptions } from '../RuleOptions.tsx';
import { suits } from './choosing.ts';
import { type Draft, draftOfList, draftOfMade } from './draft.ts';
import { EntryPicker } from './EntryPicker.tsx';
import { LinkMaker } from './LinkMaker.tsx';
import { SpellingOptions } from './SpellingOptions.tsx';
import { WhichList } from './WhichList.tsx';
import { WithMade } from './WithMade.tsx';

export function RoundScreen({ path: [id, madeId, entries] }: ScreenProps): JSX.Element {
  if (madeId) {
    const numbers = entries?.split('.').map(Number) ?? [];
    return <WithMade id={madeId} draw={(made) => <RoundAgain made={made} numbers={numbers} />} />;
  }
  if (id) return <RoundOfList id={id} />;
  return (
    <Page title={FRIENDS_TEXT.round.title} lead={TEXT.roundLead}>
      <WhichList hrefOf={(list) => `#/round/${list}`} ifNone={TEXT.noLists} />
    </Page>
  );
}

function RoundOfList({ id }: { id: string }): JSX.Element | null {
  const { done, value: draft } = useAsync(async () => {
    const list = await loadList(id);
    return list && draftOfList(list, Math.random);
  });
  if (!done) return null;
  return draft ? <RoundForm draft={draft} /> : <NotFound message={TEXT.noList} />;
}

function RoundAgain({ made, numbers }: { made: Made; numbers: number[] }): JSX.Element | null {
  const { value: draft } = useAsync(async () => {
    const list = made.list ? await loadList(made.list).catch(() => undefined) : undefined;
    return draftOfMade(made, numbers, list);
  });
  return draft ? <RoundForm draft={draft} /> : null;
}

function RoundForm({ draft }: { draft: Draft }): JSX.Element {
  const { entries, anyGuess, list } = draft;
  const [rules, setRules] = useState(draft.rules);
  const [spelling, setSpelling] = useState(draft.spelling);
  const [title, setTitle] = useState(draft.title);
  const [chosen, setChosen] = useState(draft.chosen);
  const playable = chosen.map((place) => entries[place] as ListEntry).filter((each) => suits(rules, each));

  function take(): Round | string {
    if (playable.length === 0) return TEXT.noneChosen;
    const puzzles = playable.map((entry) => ({ secret: entry.text, clue: maskedClue(entry, rules) }));
    return { ...rules, ...spelling, anyGuess, title, entries: puzzles };
  }
  return (
    <LinkMaker title={FRIENDS_TEXT.round.title} lead={TEXT.roundLead} take={take} list={list}>
      <TextField label={TEXT.title} value={title} limit={MAX_TITLE} onInput={setTitle} />
      <ModeChoice rules={rules} onChange={setRules} />
      <EntryPicker entries={entries} rules={rules} chosen={chosen} onChange={setChosen} />
      <RuleOptions rules={rules} onChange={setRules} />
      <SpellingOptions rules={rules} value={spelling} onChange={setSpelling} />
    </LinkMaker>
  );
}
