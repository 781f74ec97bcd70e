import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '#shared/contracts/go-live';
import type { DeskSettings } from '#shared/contracts/settings';
import { request } from '#client/lib/api/request';
import { revalidate, useApi } from '#client/lib/api/use-api';
import { Button } from '#client/ui/Button';
import { SelectField } from '#client/ui/Field';
import { Cluster, Columns, Muted, Stack } from '#client/ui/Layout';
import { Panel } from '../parts/Panel';
import { type OfForm, SaveFailure, ShopAddress, Text } from '../settings/fields';
import { useSettingsForm } from '../settings/use-settings-form';
import { Findings } from './Findings';

function Channel({ form, name }: OfForm & { name: 'channelEn' | 'channelEl' }): ReactNode {
  const { t } = useTranslation('shop');
  const channels = useApi('GET /staff/channels', {}, { anyLanguage: true }).data?.items ?? [];
  if (!channels.some(({ id }) => String(id) === form.values[name]))
    return <Text form={form} name={name} inputMode="numeric" hint={t('hint.channel')} />;
  return (
    <SelectField {...form.bind(name)} label={t(`name.${name}`)} {...form.lock(name)}>
      {channels.map(({ id, name: channelName }) => (
        <option key={id} value={id}>
          {channelName}
        </option>
      ))}
    </SelectField>
  );
}

interface StoreStepProps {
  settings: DeskSettings;
  isSetUp: boolean;
  onSetUp: () => void;
}

export function StoreStep({ settings, isSetUp, onSetUp }: StoreStepProps): ReactNode {
  const { t } = useTranslation('shop');
  const [left, setLeft] = useState<Finding[]>();
  const form = useSettingsForm(settings, async () => {
    setLeft(undefined);
    const { items } = await request('POST /staff/go-live/store-setup', {});
    setLeft(items);
    await revalidate('GET /staff/go-live');
    if (items.every(({ outcome }) => outcome !== 'failed')) onSetUp();
  });
  return (
    <Panel title={t('store.title')}>
      <form noValidate onSubmit={form.submit}>
        <Stack>
          <ShopAddress form={form} />
          <Columns>
            <Channel form={form} name="channelEl" />
            <Channel form={form} name="channelEn" />
          </Columns>
          <Muted>{t('store.note')}</Muted>
          <SaveFailure form={form} />
          <div role="status">
            {left?.length === 0 && <strong>{t('store.done')}</strong>}
            <Findings findings={left ?? []} />
          </div>
          <Cluster>
            <Button type="submit" variant={isSetUp ? 'secondary' : 'primary'} busy={form.busy}>
              {t(isSetUp ? 'store.again' : 'store.action')}
            </Button>
          </Cluster>
        </Stack>
      </form>
    </Panel>
  );
}
