import { z } from 'zod';
import type { Guest, GuestChoice, GuestPage, GuestQuery, Outlook } from '#shared/contracts/guests';
import { isReadyMessage } from '#shared/invitation-wording';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import type { MessageKind } from '#shared/vocabulary';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Context, Platform } from '#server/platform/platform';
import { type Gathering, gatheringOf, partIdsOf } from '../answers/gathering';
import { designOf } from '../design/service';
import { timingOf } from '../event/rules';
import { suppressedAmong } from '../suppression';
import { guestSearch } from './guest-search';
import { type GuestRow, guestsOf } from './queries';
import {
  canBeMailed,
  type CurrentGuest,
  currentGuestOf,
  dueMessages,
  filters,
  statusOf,
  type Test,
} from './rules';
import { toGuest } from './service';
import { totalsOf } from './totals';

/** Unsubscribing names no guest, so it is looked up whenever a status is read. */
export async function withUnsubscriptions(ctx: Context, rows: GuestRow[]): Promise<GuestRow[]> {
  const suppressed = await suppressedAmong(
    ctx,
    rows.flatMap((row) => row.email ?? []),
  );
  return rows.map((row) =>
    row.email && suppressed.has(row.email) ? { ...row, status: 'unsubscribed' } : row,
  );
}

export async function currentGuests(ctx: Context, gathering: Gathering): Promise<CurrentGuest[]> {
  const rows = await withUnsubscriptions(ctx, await guestsOf(ctx.db, gathering.registry.id));
  return rows.map((row) => currentGuestOf(row, gathering));
}

export interface WholeList {
  gathering: Gathering;
  rows: GuestRow[];
  guests: Guest[];
}

export async function allGuests(ctx: Platform, registryId: string): Promise<WholeList> {
  const gathering = await gatheringOf(ctx.db, registryId);
  const rows = await currentGuests(ctx, gathering);
  return { gathering, rows, guests: rows.map((row) => toGuest(ctx, row, gathering)) };
}

export function chosenBy(
  { search = '', status, filter, group, partId }: GuestChoice,
  gathering: Gathering,
): Test {
  const isSought = guestSearch(search);
  return (row) =>
    (!status || statusOf(row) === status) &&
    (!filter || filters[filter](row)) &&
    (!group || row.group_name === group) &&
    (!partId || (partIdsOf(gathering, row)?.includes(partId) ?? true)) &&
    isSought(row);
}

async function outlookOf({ db, clock }: Context, occasion: Gathering, rows: GuestRow[]): Promise<Outlook> {
  const due = dueMessages(occasion, clock.now());
  const waitingFor = (kind: MessageKind): Outlook['waiting'][MessageKind] => {
    const waiting = rows.filter(due[kind]);
    const byMail = waiting.filter(canBeMailed).length;
    return { byMail, byPhone: waiting.length - byMail };
  };
  const { texts } = await designOf(db, occasion.registry);
  return {
    ...timingOf(occasion, clock.now()),
    waiting: {
      invitation: waitingFor('invitation'),
      reminder: waitingFor('reminder'),
      update: waitingFor('update'),
    },
    withoutOwnWording: languages.filter(
      (language) =>
        isReadyMessage(texts[language].message, language) && rows.some((row) => row.language === language),
    ),
  };
}

export async function pageOfGuests(
  ctx: Platform,
  registryId: string,
  { byPhone, cursor, limit = limits.pageSize.max, ...choice }: GuestQuery,
  language: Language,
): Promise<GuestPage> {
  const gathering = await gatheringOf(ctx.db, registryId);
  const rows = await currentGuests(ctx, gathering);
  const after = cursor ? decodeCursor(cursor, z.int()) : 0;
  const due = dueMessages(gathering, ctx.clock.now());
  const matches = rows
    .filter(chosenBy(choice, gathering))
    .filter((row) => !byPhone || (due[byPhone](row) && !canBeMailed(row)));
  const rest = matches.filter((row) => row.position > after);
  const last = rest.length > limit ? rest[limit - 1] : undefined;
  return {
    items: rest.slice(0, limit).map((row) => toGuest(ctx, row, gathering)),
    nextCursor: last ? encodeCursor(last.position) : null,
    matching: matches.length,
    totals: totalsOf(rows, gathering, language),
    groups: [...new Set(rows.flatMap((row) => row.group_name ?? []))].sort(new Intl.Collator('el').compare),
    outlook: await outlookOf(ctx, gathering, rows),
  };
}
