import { guestImportOperations } from '#shared/contracts/guest-import';
import { type Guest, guestOperations } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { toCsv } from '#server/platform/spreadsheets/csv';
import { toWorkbook } from '#server/platform/spreadsheets/workbook';
import { importGuests } from '../import/service';
import { recordAnswer } from '../rsvp';
import { messageFor, recordHandover } from './by-phone';
import { guestTable } from './guest-table';
import { currentGuests, pageOfGuests, withUnsubscriptions } from './listing';
import type { GuestRow } from './queries';
import { addGuest, removeGuest, toGuest, updateGuest } from './service';

export function guestRoutes(ctx: Platform): Route[] {
  const operations = guestOperations;
  const described = async (saved: Promise<GuestRow>): Promise<Guest> => {
    const row = await saved;
    const [current = row] = await withUnsubscriptions(ctx, [row]);
    return toGuest(ctx, current);
  };
  const tableOf = async (registryId: string, language: Language): Promise<ReturnType<typeof guestTable>> =>
    guestTable(
      (await currentGuests(ctx, registryId)).map((row) => toGuest(ctx, row)),
      language,
    );
  return [
    route(operations.listGuests, ({ registryId, query }) => pageOfGuests(ctx, registryId, query)),
    route(operations.addGuest, ({ registryId, body, language }) =>
      described(addGuest(ctx, registryId, body, language)),
    ),
    route(guestImportOperations.importGuests, ({ registryId, userId, body, query, language }) =>
      importGuests(ctx, { registryId, userId }, body, language, query),
    ),
    route(operations.exportGuests, async ({ registryId, language }) => {
      const { headings, rows } = await tableOf(registryId, language);
      return { filename: 'guests.csv', content: toCsv([headings, ...rows], language) };
    }),
    route(operations.exportGuestWorkbook, async ({ registryId, language }) => {
      const { headings, rows } = await tableOf(registryId, language);
      return { filename: 'guests.xlsx', content: await toWorkbook(headings, rows) };
    }),
    route(operations.getGuestMessage, async ({ registryId, params: { guestId }, query }) => ({
      text: await messageFor(ctx, { registryId, guestId }, query.kind),
    })),
    route(operations.recordHandover, ({ registryId, params: { guestId }, body }) =>
      described(recordHandover(ctx, { registryId, guestId }, body)),
    ),
    route(operations.recordAnswer, ({ registryId, params: { guestId }, body }) =>
      described(recordAnswer(ctx, { registryId, guestId }, body)),
    ),
    route(operations.removeAnswer, ({ registryId, params: { guestId } }) =>
      described(recordAnswer(ctx, { registryId, guestId }, null)),
    ),
    route(operations.updateGuest, ({ registryId, params: { guestId }, body }) =>
      described(updateGuest(ctx, { registryId, guestId }, body)),
    ),
    route(operations.removeGuest, ({ registryId, params: { guestId } }) =>
      removeGuest(ctx, { registryId, guestId }),
    ),
  ];
}
