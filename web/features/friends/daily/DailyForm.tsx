import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SET_TEXT } from '#text/friends.ts';
import { OWN_DAILY_TEXT, SET_DAILY_TEXT as TEXT } from '#text/own-daily.ts';
import { FAILURE_TEXT } from '#text/refusals.ts';
import { addDays, isDate } from '../../../../shared/calendar.ts';
import { MAX_DAYS, MAX_LINK, STARTS } from '../../../../shared/links/limits.ts';
import type { Round } from '../../../../shared/links/round.ts';
import type { SetRules } from '../../../../shared/links/rules.ts';
import { type ListEntry, MAX_TITLE, unpackEntries } from '../../../../shared/lists/entries.ts';
import { ownSeriesId } from '../../../../shared/own-series.ts';
import { shuffled } from '../../../../shared/referee/random.ts';
import { linkPageHref } from '../../../game/daily/addresses.ts';
import { challengeHref, linkTo } from '../../../lib/addresses.ts';
import { today } from '../../../lib/today.ts';
import type { SavedList } from '../../../storage/saved-list.ts';
import { Choice, Toggle } from '../../../ui/controls.tsx';
import { TextField } from '../../../ui/TextField.tsx';
import { BoardsChoice } from '../BoardsChoice.tsx';
import { ModeChoice, RuleOptions, usualRules } from '../RuleOptions.tsx';
import { LinkMaker } from '../set/LinkMaker.tsx';
import { MAX_QR } from '../set/QrCode.tsx';
import { Fit } from './Fit.tsx';
import { LeftOut } from './LeftOut.tsx';
import { likelyLength } from './link-length.ts';
import { entryOf, planOf } from './plan.ts';
import './daily.css';

/** Of the list, it shows only the entries that are left out. */
export function DailyForm({ list }: { list: SavedList }): JSX.Element {
  const [entries] = useState(() => unpackEntries(list.entries));
  const [rules, setRules] = useState(() => firstRules(entries, list));
  const [title, setTitle] = useState(list.title.slice(0, MAX_TITLE));
  const [start, setStart] = useState(today.value);
  const [order, setOrder] = useState<'listed' | 'shuffled'>('shuffled');
  const [withClues, setWithClues] = useState(true);
  /** Until the setter types a number, the daily is as long as it can be. */
  const [typedDays, setTypedDays] = useState<string>();

  const plan = useMemo(
    () => planOf(order === 'shuffled' ? shuffled(entries, Math.random) : entries, rules),
    [order, rules.mode, rules.boards],
  );
  const most = Math.min(plan.days.length, MAX_DAYS);
  const days = Number(typedDays ?? most);
  const fault = faultOf(start, days, most);
  const chosen = useMemo(
    () => plan.days.slice(0, Math.min(days, most)).map((day) => entryOf(day, rules, withClues)),
    [plan, days, withClues],
  );
  const round: Round = { ...rules, anyGuess: list.anyLetters, title, start, entries: chosen };
  const length = likelyLength(round);
  const address = linkTo(challengeHref('')).length + length;
  const last = fault ? start : addDays(start, days - 1);

  return (
    <LinkMaker
      title={TEXT.title}
      lead={TEXT.lead}
      take={() => fault ?? round}
      list={list.id}
      hrefOf={({ link }) => linkPageHref({ id: ownSeriesId(link) })}
    >
      <TextField label={SET_TEXT.title} value={title} limit={MAX_TITLE} onInput={setTitle} />
      <ModeChoice rules={rules} onChange={setRules} />
      <BoardsChoice rules={rules} onChange={setRules} />
      {plan.leftOut.length > 0 && <LeftOut entries={plan.leftOut} rules={rules} />}
      {!rules.boards && <RuleOptions rules={rules} onChange={setRules} />}
      <Choice
        label={TEXT.order}
        options={['shuffled', 'listed'] as const}
        value={order}
        nameOf={(each) => TEXT[each]}
        onChange={(each) => setOrder(each)}
      />
      {entries.some(({ clue }) => clue) && (
        <Toggle label={TEXT.clues} help={TEXT.cluesHelp} checked={withClues} onChange={setWithClues} />
      )}
      <div class="daily-dates">
        <label>
          <b>{TEXT.start}</b>
          <input type="date" value={start} onInput={({ currentTarget }) => setStart(currentTarget.value)} />
        </label>
        <label>
          <b>{TEXT.days}</b>
          <input
            type="text"
            inputMode="numeric"
            value={typedDays ?? most}
            onInput={({ currentTarget }) => setTypedDays(currentTarget.value)}
          />
        </label>
      </div>
      <div class="card">
        <p role="status">
          <b>{fault ?? `${OWN_DAILY_TEXT.runs(start, last)} ${TEXT.size(days)}`}</b>{' '}
          {!fault && start < today.value && `${last < today.value ? TEXT.alreadyOver : TEXT.alreadyOpen} `}
          {plan.days.length > MAX_DAYS && `${TEXT.tooMany(plan.days.length, MAX_DAYS)} `}
          {!fault && days < plan.days.length && (order === 'listed' ? TEXT.takesFirst : TEXT.takesSome)}
        </p>
        {!fault && (
          <Fit
            length={address}
            sentence={length > MAX_LINK ? FAILURE_TEXT.longDaily : TEXT.aboutLength(address)}
          />
        )}
        {!fault && address > MAX_QR && (
          <p class="help">
            {TEXT.shorten} {TEXT.elsewhere}
          </p>
        )}
      </div>
      <p class="help">{TEXT.final}</p>
    </LinkMaker>
  );
}

/** Guess the Word, unless the list is mostly phrases or long words. */
function firstRules(entries: ListEntry[], { language }: SavedList): SetRules {
  const words = usualRules('guess-the-word', { language });
  const sample = entries.slice(0, MAX_DAYS);
  return planOf(sample, words).days.length * 2 >= sample.length ? words : usualRules('classic', { language });
}

function faultOf(start: string, days: number, most: number): string | undefined {
  if (most === 0) return TEXT.nothingFits;
  if (!isDate(start) || start < STARTS.min || start > STARTS.max)
    return TEXT.badStart(STARTS.min, STARTS.max);
  return Number.isInteger(days) && days >= 1 && days <= most ? undefined : TEXT.badDays(most);
}
