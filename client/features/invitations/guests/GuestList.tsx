import { Download } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest, GuestPage } from '#shared/contracts/guests';
import type { Registry } from '#shared/contracts/registries';
import { limits } from '#shared/limits';
import { guestFilters } from '#shared/vocabulary';
import { oneOf } from '#client/lib/one-of';
import { Chip, ChipRow } from '#client/ui/Chip';
import { DialogButton } from '#client/ui/DialogButton';
import { DownloadLink } from '#client/ui/DownloadLink';
import { SelectField, TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pager } from '#client/ui/Pager';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { guestsCsvUrl, guestsWorkbookUrl, setGuestParts } from '../api';
import { GuestRow, type GuestTask } from './GuestRow';
import styles from './Guests.module.css';
import { PartsDialog } from './PartsDialog';
import { statuses } from './statuses';
import type { GuestPages } from './use-guest-pages';

interface GuestListProps {
  registry: Registry;
  pages: GuestPages;
  page: GuestPage;
  actions: ReactNode;
  onOpen: (task: GuestTask, guest: Guest) => void;
}

export function GuestList({ registry, pages, page, actions, onOpen }: GuestListProps): ReactNode {
  const { t } = useTranslation('guests');
  const { totals, groups, matching, items: guests } = page;
  const { choice, choose } = pages;
  const list = useRef<HTMLDivElement>(null);
  const saveParts = async (partIds: string[] | null): Promise<void> => {
    const saved = await setGuestParts(registry.id, {
      guests: { ...choice, search: pages.search.trim() },
      partIds,
    });
    toast(t('parts.saved', { count: saved.guests }));
  };
  return (
    <Section
      title={t('total', { count: totals.guests })}
      note={[
        t('peopleInAll', { count: totals.people }),
        totals.children > 0 && t('row.children', { count: totals.children }),
      ]
        .filter(Boolean)
        .join(' · ')}
      aside={
        <div className={styles.exports}>
          <DownloadLink variant="quiet" to={guestsWorkbookUrl(registry.id)}>
            <Download />
            Excel
          </DownloadLink>
          <DownloadLink variant="quiet" to={guestsCsvUrl(registry.id)} aria-label={`${t('export')} CSV`}>
            CSV
          </DownloadLink>
        </div>
      }
    >
      <div className={styles.actions}>{actions}</div>
      <div className={styles.finder}>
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
          value={choice.status ?? ''}
          onChange={(status) => choose({ status: oneOf(statuses, status) })}
        >
          <option value="">{t('everyone')}</option>
          {statuses.map((status) => (
            <option key={status} value={status}>
              {t(`status.${status}`)}
            </option>
          ))}
        </SelectField>
        {(groups.length > 0 || choice.group) && (
          <SelectField
            name="group"
            label={t('form.group')}
            value={choice.group ?? ''}
            onChange={(group) => choose({ group })}
          >
            <option value="">{t('everyone')}</option>
            {[...new Set([...groups, choice.group])].filter(Boolean).map((group) => (
              <option key={group}>{group}</option>
            ))}
          </SelectField>
        )}
        {(totals.parts.length > 1 || choice.partId) && (
          <SelectField
            name="partId"
            label={t('parts.invitedTo')}
            value={choice.partId ?? ''}
            onChange={(partId) => choose({ partId: partId || undefined })}
          >
            <option value="">{t('everyone')}</option>
            {totals.parts.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        )}
      </div>
      <ChipRow label={t('filters.label')}>
        {[undefined, ...guestFilters].map((filter) => (
          <Chip key={filter ?? 'all'} pressed={filter === choice.filter} onClick={() => choose({ filter })}>
            {t(`filters.${filter ?? 'all'}`)}
          </Chip>
        ))}
      </ChipRow>
      {totals.parts.length > 1 && matching > 0 && (
        <div className={styles.actions}>
          <DialogButton
            label={t('parts.choose', { count: matching })}
            dialog={(close) => (
              <PartsDialog
                title={t('parts.choose', { count: matching })}
                text={t('parts.chooseText')}
                legend={t('parts.invitedTo')}
                parts={totals.parts}
                onSave={saveParts}
                onClose={close}
              />
            )}
          />
        </div>
      )}
      <ErrorNotice error={pages.read.error} />
      <div ref={list} tabIndex={-1}>
        {guests.length === 0 ? (
          <Muted role="status">{t(pages.trail.cursor ? 'noMore' : 'noMatch')}</Muted>
        ) : (
          <ul className={styles.rows}>
            {guests.map((guest) => (
              <GuestRow
                key={guest.id}
                registry={registry}
                guest={guest}
                asked={totals}
                onOpen={(task) => onOpen(task, guest)}
              />
            ))}
          </ul>
        )}
      </div>
      <Pager trail={pages.trail} nextCursor={pages.read.data?.nextCursor} list={list} />
    </Section>
  );
}
