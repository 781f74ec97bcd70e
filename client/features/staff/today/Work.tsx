import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { TodaysWork } from '#shared/contracts/staff-lists';
import { locales } from '#shared/languages';
import { useFormats } from '#client/lib/i18n/format';
import { useLanguage } from '#client/lib/i18n/language';
import { Muted } from '#client/ui/Layout';
import { ListName, useListName } from '../parts/ListName';
import { Panel } from '../parts/Panel';
import { deskPaths } from '../paths';

interface Line {
  key: string;
  name: ReactNode;
  detail?: string;
  aside: ReactNode;
}

interface PileProps {
  name: 'deliveries' | 'events' | 'till' | 'alerts';
  /** The page that has all of it. */
  to: string;
  note?: string;
  lines: Line[];
}

function Pile({ name, to, note, lines }: PileProps): ReactNode {
  const { t } = useTranslation('staff');
  const title = t(`today.${name}.title`);
  if (lines.length === 0)
    return (
      <Panel title={title}>
        <Muted>{t(`today.${name}.none`)}</Muted>
      </Panel>
    );
  return (
    <Panel title={title} note={note} actions={<Link to={to}>{t(`today.${name}.all`)}</Link>}>
      <ul className="desk-pile">
        {lines.map(({ key, name: text, detail, aside }) => (
          <li key={key}>
            <div>
              {text}
              {detail && <span className="desk-small">{detail}</span>}
            </div>
            <div>{aside}</div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function Work({ work: { today, deliveries, events, till, alerts } }: { work: TodaysWork }): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const { money } = useFormats();
  const locale = locales[useLanguage()];
  const date = (day: string): string =>
    new Date(day).toLocaleDateString(locale, {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
  const nameOf = useListName();
  const dayName = (day: string | null): string | null =>
    day === today ? t('today.title') : day && date(day);
  const { eventFrom, eventTo } = events;
  return (
    <div className="desk-work">
      <Pile
        name="deliveries"
        to={deskPaths.queue}
        note={[
          t('today.deliveries.count', { count: deliveries.count }),
          deliveries.overdueCount > 0
            ? t('today.deliveries.overdue', { count: deliveries.overdueCount })
            : '',
        ].join(' ')}
        lines={deliveries.items.map(({ id, list, address, branch, dueOn, isOverdue }) => ({
          key: id,
          name: list.isOwn ? (
            <ListName list={list} />
          ) : (
            <Link to={deskPaths.delivery(id)}>{nameOf(list)}</Link>
          ),
          detail:
            address?.city ?? (branch ? t('branches.pickup', { name: branch.name }) : t('delivery.pickup')),
          aside: <span className={isOverdue ? 'desk-warning' : undefined}>{dayName(dueOn)}</span>,
        }))}
      />
      {till && (
        <Pile
          name="till"
          to={deskPaths.section('till')}
          note={t('today.till.count', { count: till.count })}
          lines={till.days.map(({ day, branch, count, totalCents }) => ({
            key: `${day} ${branch?.id}`,
            name: [dayName(day), branch?.name].filter(Boolean).join(' · '),
            detail: t('today.till.sales', { count }),
            aside: money(totalCents),
          }))}
        />
      )}
      {alerts && (
        <Pile
          name="alerts"
          to={deskPaths.section('alerts')}
          lines={alerts.kinds.map(({ kind, count }) => ({
            key: kind,
            name: t(`alerts.kind.${kind}.title`),
            aside: count,
          }))}
        />
      )}
      <Pile
        name="events"
        to={`${deskPaths.section('lists')}?${new URLSearchParams({ eventFrom, eventTo }).toString()}`}
        note={events.hasMore ? t('today.events.first', { count: events.items.length }) : undefined}
        lines={events.items.map((list) => ({
          key: list.id,
          name: <ListName list={list} />,
          detail: `${t(`common:eventType.${list.type}`)} · ${list.ownerNames}`,
          aside: dayName(list.eventDate),
        }))}
      />
    </div>
  );
}
