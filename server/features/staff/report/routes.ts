import { staffManagementOperations as operations } from '#shared/contracts/staff-management';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { reportCsv } from './csv';
import { monthAt } from './months';
import { closeMonth, monthReport, monthWorkbook } from './service';

export function reportRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.getMonthReport, ({ userId, query, language }) =>
      monthReport(ctx, userId, query.month, language),
    ),
    route(operations.exportMonthReport, async ({ userId, query, language }) => {
      const report = await monthReport(ctx, userId, query.month, language);
      return { filename: `report-${report.month}.csv`, content: reportCsv(report, language) };
    }),
    route(operations.getMonthWorkbook, async ({ userId, query, language }) => {
      const month = query.month ?? monthAt(ctx.clock.now());
      return { filename: `books-${month}.xlsx`, content: await monthWorkbook(ctx, userId, month, language) };
    }),
    route(operations.closeMonth, async ({ userId, body }) => ({
      closedAt: await closeMonth(ctx, userId, body.month),
    })),
  ];
}
