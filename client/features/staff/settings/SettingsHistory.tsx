import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Address } from '#shared/contracts/address';
import type { SettingName } from '#shared/contracts/settings';
import type { Language } from '#shared/languages';
import type { RegistryType } from '#shared/vocabulary';
import { useApi } from '#client/lib/api/use-api';
import { usePages } from '#client/lib/api/use-pages';
import { useFormats } from '#client/lib/i18n/format';
import { ShowMore } from '#client/ui/ShowMore';
import { useProduct } from '#client/entities/product/api';
import { addressText } from '../parts/address-text';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';
import { withChildren } from './values';

function Product({ id }: { id: number }): ReactNode {
  const { t } = useTranslation('shop');
  return <div>{useProduct(id).data?.name ?? t('featured.unread', { id })}</div>;
}

function Categories({ ids }: { ids: number[] }): ReactNode {
  const all = withChildren(useApi('GET /categories', {}).data?.items ?? []);
  return ids.map((id) => all.find(({ value }) => value === String(id))?.label ?? id).join(', ');
}

function Channel({ id }: { id: number }): ReactNode {
  const channels = useApi('GET /staff/channels', {}, { anyLanguage: true }).data?.items;
  return channels?.find((channel) => channel.id === id)?.name ?? id;
}

function Value({ name, value }: { name: SettingName; value: unknown }): ReactNode {
  const { t } = useTranslation(['shop', 'common']);
  const { money } = useFormats();
  if (value === null || (Array.isArray(value) && value.length === 0)) return t('history.none');
  if (typeof value === 'boolean') return t(value ? 'history.on' : 'history.off');
  if (name === 'address') return `${addressText(value as Address)} · ${(value as Address).phone}`;
  if (name === 'defaultLanguage') return t(`language.${value as Language}`);
  if (name === 'registryTypes')
    return (value as RegistryType[]).map((type) => t(`common:eventType.${type}`)).join(', ');
  if (name === 'featuredProductIds')
    return (
      <div>
        {(value as number[]).map((id) => (
          <Product key={id} id={id} />
        ))}
      </div>
    );
  if (name === 'bulkyCategoryIds') return <Categories ids={value as number[]} />;
  if (name === 'channelEn' || name === 'channelEl') return <Channel id={value as number} />;
  if (name === 'discountPercent') return `${value as number}%`;
  if (name.endsWith('Cents')) return money(value as number);
  if (['logoUrl', 'iconUrl', 'photoUrl'].includes(name))
    return <img className="desk-thumbnail" src={value as string} alt={t(`name.${name}`)} />;
  return <span className="desk-text">{value as string}</span>;
}

export function SettingsHistory(): ReactNode {
  const { t } = useTranslation('shop');
  const { dayOf } = useFormats();
  const changes = usePages('GET /staff/settings/history', { query: { limit: 10 } }, { revalidateAll: true });
  if (!changes.data?.length) return null;
  return (
    <Panel title={t('history.title')}>
      <Table
        label={t('history.title')}
        rows={changes.data}
        keyOf={({ id }) => id}
        columns={[
          { title: t('history.setting'), cell: ({ name }) => t(`name.${name}`) },
          { title: t('history.before'), cell: ({ name, before }) => <Value name={name} value={before} /> },
          { title: t('history.after'), cell: ({ name, after }) => <Value name={name} value={after} /> },
          { title: t('history.by'), cell: ({ staffName, at }) => `${staffName}, ${dayOf(at)}` },
        ]}
      />
      <ShowMore of={changes} label={t('history.more')} />
    </Panel>
  );
}
