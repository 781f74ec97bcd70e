import { z } from 'zod';
import type { GuestPage, GuestQuery, Outlook } from '#shared/contracts/guests';
import { isReadyMessage } from '#shared/invitation-wording';
import { languages } from '#shared/languages';
import { limits } from '#shared/limits';
import type { MessageKind } from '#shared/vocabulary';
import { decodeCursor, encodeCursor } from '#server/platform/cursor';
import type { Context, Platform } from '#server/platform/platform';
import { designOf } from '../design/service';
import { type Occasion, timingOf } from '../event/rules';
import { occasionOf } from '../event/service';
import { suppressedAmong } from '../suppression';
import { guestSearch } from './guest-search';
import { type GuestRow, guestsOf } from './queries';
import { canBeMailed, dueMessages, filters, statusOf, totalsOf } from './rules';
import { toGuest } from './service';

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

export async function currentGuests(ctx: Context, registryId: string): Promise<GuestRow[]> {
  return withUnsubscriptions(ctx, await guestsOf(ctx.db, registryId));
}

async function outlookOf({ db, clock }: Context, occasion: Occasion, rows: GuestRow[]): Promise<Outlook> {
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
  { search = '', status, filter, group, byPhone, cursor, limit = limits.pageSize.max }: GuestQuery,
): Promise<GuestPage> {
  const rows = await currentGuests(ctx, registryId);
  const occasion = await occasionOf(ctx.db, registryId);
  const after = cursor ? decodeCursor(cursor, z.int()) : 0;
  const due = dueMessages(occasion, ctx.clock.now());
  const isSought = guestSearch(search);
  const matches = rows.filter(
    (row) =>
      row.position > after &&
      (!status || statusOf(row) === status) &&
      (!filter || filters[filter](row)) &&
      (!group || row.group_name === group) &&
      (!byPhone || (due[byPhone](row) && !canBeMailed(row))) &&
      isSought(row),
  );
  const last = matches.length > limit ? matches[limit - 1] : undefined;
  return {
    items: matches.slice(0, limit).map((row) => toGuest(ctx, row)),
    nextCursor: last ? encodeCursor(last.position) : null,
    totals: totalsOf(rows),
    groups: [...new Set(rows.flatMap((row) => row.group_name ?? []))].sort(new Intl.Collator('el').compare),
    outlook: await outlookOf(ctx, occasion, rows),
  };
}
