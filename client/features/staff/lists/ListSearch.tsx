import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListSummary } from '#shared/contracts/staff-desk';
import { useApi } from '#client/lib/api/use-api';
import { Button } from '#client/ui/Button';
import { TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { Table } from '../parts/Table';
import { useFirstField } from '#client/ui/use-first-field';
import { useListColumns } from './list-columns';

interface ListSearchProps {
  search: string;
  onSearch: (search: string) => void;
  /** The link or button that picks a list. */
  nameOf: (list: ListSummary) => ReactNode;
  /** The field takes the focus again when this changes. */
  turn?: string;
}

export function ListSearch({ search, onSearch, nameOf, turn }: ListSearchProps): ReactNode {
  const { t } = useTranslation('staff');
  const columns = useListColumns();
  const element = useFirstField(turn);
  const [typed, setTyped] = useState({ search, text: search });
  const text = typed.search === search ? typed.text : search;
  const read = useApi('GET /staff/registries', search ? { query: { search } } : null);
  const lists = read.data?.items;

  return (
    <>
      <form
        ref={element}
        role="search"
        className="desk-search"
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim() === search) void read.mutate();
          setTyped({ search: text.trim(), text });
          onSearch(text.trim());
        }}
      >
        <TextField
          name="search"
          type="search"
          label={t('find.label')}
          autoComplete="off"
          value={text}
          onChange={(changed) => setTyped({ search, text: changed })}
        />
        <Button type="submit">{t('find.submit')}</Button>
      </form>
      <Muted role="status">
        {!search && t('find.hint')}
        {lists?.length === 0 && t('find.nothing')}
        {lists &&
          lists.length > 0 &&
          t(read.data?.hasMore ? 'find.many' : 'find.found', { count: lists.length })}
      </Muted>
      {search && <Pending read={read} height="2.5rem" count={3} />}
      {lists && lists.length > 0 && (
        <Table
          label={t('find.results')}
          rows={lists}
          keyOf={({ id }) => id}
          columns={[{ title: t('field.list'), cell: nameOf }, ...columns]}
        />
      )}
    </>
  );
}
