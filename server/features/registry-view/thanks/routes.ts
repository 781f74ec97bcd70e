import { thanksOperations, type ThankYouNote } from '#shared/contracts/thanks';
import type { Language } from '#shared/languages';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { toWorkbook } from '#server/platform/spreadsheets/workbook';
import { withRegistryLock } from '../../registries/lock-queries';
import { sendThanks } from './mailing';
import { thanksOf } from './notes';
import { upsertWording } from './queries';
import { groupGifts } from './regrouping';

const words: Record<Language, { headings: string[]; yes: string; no: string }> = {
  en: { headings: ['From', 'E-mail', 'Phone', 'Gift', 'Wishes', 'Note', 'Thanked'], yes: 'Yes', no: 'No' },
  el: {
    headings: ['Από', 'E-mail', 'Τηλέφωνο', 'Δώρο', 'Ευχές', 'Κείμενο', 'Ευχαριστήριο'],
    yes: 'Ναι',
    no: 'Όχι',
  },
};

function notesWorkbook(notes: ThankYouNote[], language: Language): Promise<Buffer> {
  const { headings, yes, no } = words[language];
  const rows = notes.map(({ giverName, giverEmail, giverPhone, gifts, wishes, message, status }) => [
    ...[giverName, giverEmail, giverPhone, gifts, wishes, message],
    status === 'mailed' || status === 'marked' ? yes : no,
  ]);
  return toWorkbook(headings, rows);
}

export function thanksRoutes(ctx: AppContext): Route[] {
  const operations = thanksOperations;
  return [
    route(operations.getThanks, ({ registryId }) => thanksOf(ctx, registryId)),
    route(operations.saveThanksWording, ({ registryId, body }) =>
      withRegistryLock(ctx, registryId, (tx) => upsertWording(tx, JSON.stringify(body))),
    ),
    route(operations.groupThanks, ({ registryId, body }) => groupGifts(ctx, registryId, body.giftIds)),
    route(operations.sendThanks, async (call) => ({ queued: await sendThanks(ctx, call, call.body) })),
    route(operations.exportThanks, async ({ registryId, language }) => ({
      filename: 'thank-yous.xlsx',
      content: await notesWorkbook((await thanksOf(ctx, registryId)).notes, language),
    })),
  ];
}
