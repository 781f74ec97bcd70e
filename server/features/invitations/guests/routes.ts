import { questionOperations } from '#shared/contracts/answers';
import { guestImportOperations } from '#shared/contracts/guest-import';
import { type Guest, guestOperations } from '#shared/contracts/guests';
import type { Language } from '#shared/languages';
import { type Route, route } from '#server/http/route';
import type { Platform } from '#server/platform/platform';
import { toCsv } from '#server/platform/spreadsheets/csv';
import { toWorkbook } from '#server/platform/spreadsheets/workbook';
import { gatheringOf, questionnaireOf } from '../answers/gathering';
import { describeQuestions, saveQuestions } from '../answers/questions';
import { importGuests } from '../import/service';
import { matchNewReplies } from '../reply-link/matching';
import { countWaiting } from '../reply-link/queries';
import { recordAnswer } from '../rsvp';
import type { Table } from './answer-columns';
import { messageFor, recordHandover } from './by-phone';
import { cateringWorkbook } from './catering';
import { guestTable } from './guest-table';
import { allGuests, pageOfGuests, type WholeList, withUnsubscriptions } from './listing';
import { handOverToRest, setGuestParts } from './many-at-once';
import type { GuestRow } from './queries';
import { addGuest, removeGuest, toGuest, updateGuest } from './service';

export function guestRoutes(ctx: Platform): Route[] {
  const operations = guestOperations;
  const described = async (saved: Promise<GuestRow>): Promise<Guest> => {
    const row = await saved;
    const [current = row] = await withUnsubscriptions(ctx, [row]);
    return toGuest(ctx, current, await gatheringOf(ctx.db, row.registry_id));
  };
  const wholeList = async (registryId: string): Promise<WholeList> => {
    await matchNewReplies(ctx, registryId);
    return allGuests(ctx, registryId);
  };
  const tableOf = async (registryId: string, language: Language): Promise<Table> => {
    const { guests, gathering } = await wholeList(registryId);
    return guestTable(guests, questionnaireOf(gathering, language), language);
  };
  return [
    route(operations.listGuests, async ({ registryId, query, language }) => {
      await matchNewReplies(ctx, registryId);
      return pageOfGuests(ctx, registryId, query, language);
    }),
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
    route(operations.exportCatering, async ({ registryId, language }) => ({
      filename: 'catering.xlsx',
      content: await cateringWorkbook(
        await wholeList(registryId),
        await countWaiting(ctx.db, registryId),
        language,
      ),
    })),
    route(operations.setGuestParts, async ({ registryId, body }) => ({
      guests: await setGuestParts(ctx, registryId, body.guests, body.partIds),
    })),
    route(operations.recordHandovers, async ({ registryId }) => ({
      guests: await handOverToRest(ctx, registryId),
    })),
    route(questionOperations.getQuestions, async ({ registryId }) =>
      describeQuestions((await gatheringOf(ctx.db, registryId)).questions),
    ),
    route(questionOperations.saveQuestions, ({ registryId, body, headers }) =>
      saveQuestions(ctx, registryId, body.questions, headers['if-match']),
    ),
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
