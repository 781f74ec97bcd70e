import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MonthFigures, MonthReport } from '#shared/contracts/staff-management';
import { useFormats } from '#client/lib/i18n/format';
import { useMoment } from '#client/lib/i18n/use-moment';
import { Muted } from '#client/ui/Layout';
import { type Fact, Facts } from '../parts/Facts';
import { Panel } from '../parts/Panel';
import { type Column, Table } from '../parts/Table';
import { BarChart } from './BarChart';
import { useMonthName } from './use-month-name';

const figures = [
  'salesCents',
  'listsOpened',
  'listsClosed',
  'refundedCents',
  'exchangedCents',
  'collectedCents',
  'writtenOffCents',
  'balanceCents',
] as const;

function Ranking({ name, report }: { name: 'mostListed' | 'mostBought'; report: MonthReport }): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <Panel title={t(`month.${name}`)}>
      {report[name].length === 0 ? (
        <Muted>{t('month.nothing')}</Muted>
      ) : (
        <Table
          label={t(`month.${name}`)}
          rows={report[name]}
          columns={[
            { title: t('field.product'), cell: (product) => product.name },
            { title: t('field.sku'), cell: (product) => <span className="desk-code">{product.sku}</span> },
            {
              title: t(name === 'mostListed' ? 'month.times' : 'field.units'),
              isNumeric: true,
              cell: (product) => product.count,
            },
          ]}
        />
      )}
    </Panel>
  );
}

export function Report({ report }: { report: MonthReport }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const { money, roundMoney } = useFormats();
  const moment = useMoment();
  const monthName = useMonthName();
  const { owed, months } = report;
  const tillCents = report.byChannel.find(({ channel }) => channel === 'till')?.salesCents ?? 0;
  const textOf = (month: MonthFigures, figure: (typeof figures)[number]): string | number =>
    figure.endsWith('Cents') ? money(month[figure]) : month[figure];
  const sums = (facts: Fact[]): ReactNode =>
    facts.length > 0 ? <Facts areSums facts={facts} /> : <Muted>{t('month.nothing')}</Muted>;

  return (
    <>
      <dl className="desk-panel desk-figures">
        {figures.map((figure) => (
          <div key={figure}>
            <dt>{t(`month.figure.${figure}`)}</dt>
            <dd>{textOf(report, figure)}</dd>
          </div>
        ))}
      </dl>
      <Panel title={t('month.chart')} note={t('month.chartNote')}>
        <BarChart
          label={t('month.chartLabel')}
          minStep={1000}
          format={roundMoney}
          bars={months.map(({ month, salesCents }) => ({
            label: monthName(month, 'short'),
            value: salesCents,
            isCurrent: month === report.month,
          }))}
        />
        <details>
          <summary>{t('month.asTable')}</summary>
          <Table
            label={t('month.chart')}
            rows={months}
            columns={[
              { title: t('month.month'), cell: ({ month }) => monthName(month) },
              ...figures.map((figure): Column<MonthFigures> => ({
                title: t(`month.figure.${figure}`),
                isNumeric: true,
                cell: (month) => textOf(month, figure),
              })),
            ]}
          />
        </details>
      </Panel>
      <div className="desk-grid">
        <Panel title={t('month.byEventType')}>
          {sums(
            report.byEventType
              .filter(({ salesCents }) => salesCents !== 0)
              .map(({ type, salesCents }) => [t(`common:eventType.${type}`), money(salesCents)]),
          )}
        </Panel>
        <Panel title={t('month.byChannel')}>
          {sums(
            report.byChannel.map(({ channel, salesCents }) => [
              t(`month.channel.${channel}`),
              money(salesCents),
            ]),
          )}
          {report.paidByCardCents > 0 && (
            <Muted>{t('month.paidByCard', { amount: money(report.paidByCardCents) })}</Muted>
          )}
          {report.countedTwiceCents !== 0 && (
            <Muted>
              {t(report.countedTwiceCents > 0 ? 'month.countedTwice' : 'month.takenOffTwice', {
                amount: money(Math.abs(report.countedTwiceCents)),
              })}
            </Muted>
          )}
          {tillCents !== 0 && (
            <Muted>
              {t(tillCents > 0 ? 'books.offTills' : 'books.backOnTills', {
                amount: money(Math.abs(tillCents)),
              })}
            </Muted>
          )}
        </Panel>
        {report.byBranch.length > 0 && (
          <Panel title={t('branches.sales')}>
            {sums(
              report.byBranch.map(({ name, salesCents }) => [
                name ?? t('branches.without'),
                money(salesCents),
              ]),
            )}
          </Panel>
        )}
        {report.byPartner.length > 0 && (
          <Panel title={t('partners.sales')}>
            {sums(report.byPartner.map(({ name, salesCents }) => [name, money(salesCents)]))}
          </Panel>
        )}
        <Panel title={t(report.isOver ? 'books.owedAtEnd' : 'month.owed')}>
          {sums([
            [t('month.uncollected'), money(owed.uncollectedCents)],
            [t('month.unspent'), money(owed.unspentCardsCents)],
            [t('month.heldGoods', { units: owed.heldUnits }), money(owed.heldGoodsCents)],
            [t('month.overdrawn'), owed.overdrawnCents !== 0 && money(owed.overdrawnCents)],
          ])}
          {owed.unspentCardsCents > 0 && (
            <Muted>
              {owed.cardsCheckedAt
                ? t('month.cardsChecked', { moment: moment(owed.cardsCheckedAt) })
                : t('month.cardsUnchecked')}
            </Muted>
          )}
        </Panel>
      </div>
      <div className="desk-grid">
        <Ranking name="mostListed" report={report} />
        <Ranking name="mostBought" report={report} />
      </div>
    </>
  );
}
