import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeskSettings } from '#shared/contracts/settings';
import { languages } from '#shared/languages';
import { limits } from '#shared/limits';
import { registryTypes } from '#shared/vocabulary';
import { useApi } from '#client/lib/api/use-api';
import { Button, ButtonLink } from '#client/ui/Button';
import { RadioGroup } from '#client/ui/Choices';
import { Cluster, Columns, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { Heading } from '../parts/Heading';
import { Panel } from '../parts/Panel';
import { deskPaths } from '../paths';
import { FeaturedField } from './FeaturedField';
import { Color, type OfForm, Picture, SaveFailure, ShopAddress, Switch, Text, Ticks } from './fields';
import { Preview } from './Preview';
import { SettingsHistory } from './SettingsHistory';
import { useSettingsForm } from './use-settings-form';
import { amounts, entriesOf, withChildren } from './values';

const networks = ['facebookUrl', 'instagramUrl', 'pinterestUrl', 'tiktokUrl', 'youtubeUrl'] as const;

function BulkyField({ form }: OfForm): ReactNode {
  const { t } = useTranslation('shop');
  const { data, error } = useApi('GET /categories', {});
  return (
    <details>
      <summary>{t('bulky', { number: entriesOf(form.values.bulkyCategoryIds).length })}</summary>
      <ErrorNotice error={error} />
      <Ticks form={form} name="bulkyCategoryIds" choices={withChildren(data?.items ?? [])} />
    </details>
  );
}

function SettingsForm({ settings }: { settings: DeskSettings }): ReactNode {
  const { t } = useTranslation(['shop', 'common']);
  const form = useSettingsForm(settings, () => toast(t('saved')));
  return (
    <form className="desk-settings" noValidate onSubmit={form.submit}>
      <Stack>
        <Panel title={t('panel.brand')}>
          <Text form={form} name="siteName" counterMax={limits.siteName.max} />
          <Columns>
            <Picture form={form} use="logo" />
            <Picture form={form} use="icon" />
          </Columns>
          <Columns>
            <Color form={form} name="primaryColor" />
            <Color form={form} name="accentColor" />
          </Columns>
          <RadioGroup<string>
            {...form.bind('defaultLanguage')}
            look="chips"
            legend={t('name.defaultLanguage')}
            choices={languages.map((value) => ({ value, label: t(`language.${value}`) }))}
          />
        </Panel>
        <Panel title={t('panel.home')}>
          <Text form={form} name="headlineEl" lang="el" counterMax={limits.headline.max} optional />
          <Text form={form} name="headlineEn" lang="en" counterMax={limits.headline.max} optional />
          <Picture form={form} use="photo" />
          <FeaturedField form={form} />
        </Panel>
        <Panel title={t('panel.lists')}>
          <Ticks
            form={form}
            name="registryTypes"
            choices={registryTypes.map((value) => ({ value, label: t(`common:eventType.${value}`) }))}
          />
          <Switch form={form} name="outsideGifts" />
          <Switch form={form} name="bankTransfers" />
          <Switch form={form} name="exchanges" />
          <BulkyField form={form} />
        </Panel>
        <Panel title={t('panel.discount')} note={t('hint.discount')}>
          <Columns>
            <Text form={form} name="discountPercent" inputMode="numeric" adornment="%" />
            {amounts.map((name) => (
              <Text key={name} form={form} name={name} inputMode="decimal" adornment="€" />
            ))}
          </Columns>
        </Panel>
        <Panel title={t('panel.orders')}>
          <ShopAddress form={form} />
        </Panel>
        <Panel title={t('panel.contacts')} note={t('hint.contacts')}>
          <Columns>
            <Text form={form} name="contactEmail" type="email" />
            <Text form={form} name="contactPhone" type="tel" />
          </Columns>
          <Text form={form} name="contactAddress" />
          <Columns>
            {networks.map((name) => (
              <Text key={name} form={form} name={name} inputMode="url" />
            ))}
          </Columns>
        </Panel>
        <Panel title={t('panel.tracking')} note={t('hint.tracking')}>
          <Columns>
            <Text form={form} name="tagManagerId" placeholder="GTM-ABC123" hint={t('hint.tagManagerId')} />
            <Text form={form} name="pixelId" inputMode="numeric" hint={t('hint.pixelId')} />
          </Columns>
          <Switch form={form} name="googleAds" />
        </Panel>
      </Stack>
      <Preview values={form.values} />
      <div className="desk-save" data-sticks={form.isDirty}>
        <SaveFailure form={form} />
        <Cluster gap={2}>
          <Button type="submit" disabled={!form.isDirty} busy={form.busy}>
            {t('common:action.save')}
          </Button>
          {form.isDirty && (
            <Button variant="quiet" onClick={form.discard}>
              {t('discard')}
            </Button>
          )}
        </Cluster>
      </div>
    </form>
  );
}

export function SettingsPage(): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('GET /staff/settings', {}, { anyLanguage: true });
  return (
    <>
      <Heading title={t('settings.title')}>
        <ButtonLink variant="secondary" to={deskPaths.partners}>
          {t('partners.title')}
        </ButtonLink>
        <ButtonLink variant="secondary" to={deskPaths.goLive}>
          {t('go-live.title')}
        </ButtonLink>
      </Heading>
      <Pending read={read} height="12rem" count={2} />
      {read.data && <SettingsForm settings={read.data} />}
      <SettingsHistory />
    </>
  );
}
