import { Download } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest, GuestTotals } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { limits } from '#shared/limits';
import { oneOf } from '#client/lib/one-of';
import { ButtonLink } from '#client/ui/Button';
import { SelectField, TextField } from '#client/ui/Field';
import { Columns, Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { guestsCsvUrl } from '../api/guests';
import { Pager } from '../Pager';
import { GuestRow } from './GuestRow';
import styles from './Guests.module.css';
import { statuses } from './statuses';
import type { GuestPages } from './use-guest-pages';

interface GuestListProps {
  registry: Registry;
  pages: GuestPages;
  totals: GuestTotals;
  guests: Guest[];
  actions: ReactNode;
  onEdit: (guest: Guest) => void;
}

export function GuestList({ registry, pages, totals, guests, actions, onEdit }: GuestListProps): ReactNode {
  const { t } = useTranslation('guests');
  const list = useRef<HTMLDivElement>(null);
  return (
    <Section
      title={t('total', { count: totals.guests })}
      note={t('peopleInAll', { count: totals.people })}
      aside={
        <ButtonLink variant="quiet" to={guestsCsvUrl(registry.id)} reloadDocument download>
          <Download />
          {t('export')}
        </ButtonLink>
      }
    >
      <div className={styles.actions}>{actions}</div>
      <Columns>
        <TextField
          type="search"
          name="search"
          autoComplete="off"
          maxLength={limits.productSearch.max}
          label={t('search')}
          placeholder={t('searchHint')}
          value={pages.search}
          onChange={pages.setSearch}
        />
        <SelectField
          name="status"
          label={t('filter')}
          value={pages.status ?? ''}
          onChange={(status) => pages.setStatus(oneOf(statuses, status))}
        >
          <option value="">{t('everyone')}</option>
          {statuses.map((status) => (
            <option key={status} value={status}>
              {t(`status.${status}`)}
            </option>
          ))}
        </SelectField>
      </Columns>
      <ErrorNotice error={pages.read.error} />
      <div ref={list} tabIndex={-1}>
        {guests.length === 0 ? (
          <Muted role="status">{t(pages.previous ? 'noMore' : 'noMatch')}</Muted>
        ) : (
          <ul className={styles.rows}>
            {guests.map((guest) => (
              <GuestRow key={guest.id} registry={registry} guest={guest} onEdit={() => onEdit(guest)} />
            ))}
          </ul>
        )}
      </div>
      <Pager page={pages.page} previous={pages.previous} next={pages.next} list={list} />
    </Section>
  );
}
