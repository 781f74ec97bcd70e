import { useTranslation } from 'react-i18next';
import type { ListSummary } from '#shared/contracts/staff-desk';
import { EventDate } from '#client/entities/registry/EventDate';
import { ListState } from '../parts/ListName';
import type { Column } from '../parts/Table';

/** What follows a list's name in a table of lists. */
export function useListColumns(): Column<ListSummary>[] {
  const { t } = useTranslation(['staff', 'common']);
  return [
    { title: t('field.owners'), cell: (list) => list.ownerNames },
    {
      title: t('field.event'),
      cell: (list) => (
        <>
          {t(`common:eventType.${list.type}`)} · <EventDate date={list.eventDate} />
        </>
      ),
    },
    { title: t('field.city'), cell: (list) => list.city },
    { title: t('field.state'), cell: (list) => <ListState list={list} /> },
  ];
}
