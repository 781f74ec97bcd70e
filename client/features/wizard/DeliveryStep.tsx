import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { privacyLevels } from '#shared/vocabulary';
import type { Form } from '../../lib/use-form';
import { Checkbox, RadioGroup } from '../../ui/Choices';
import { AddressFields } from './AddressFields';
import { Section } from './Section';
import { addressesInUse, type WizardValues } from './values';

export function DeliveryStep({ form, canHold }: { form: Form<WizardValues>; canHold: boolean }): ReactNode {
  const { t } = useTranslation(['wizard', 'common']);
  const { bind, values } = form;
  const addresses = addressesInUse(values);
  const isPublic = values.privacy === 'public';
  const deliveries = canHold ? (['hold', 'address'] as const) : (['address'] as const);

  return (
    <>
      {values.type === 'group-activity' && (
        <Section title={t('delivery.noneTitle')} note={t('delivery.noneNote')}>
          <Checkbox {...bind('wantsDelivery')} label={t('delivery.wanted')} />
        </Section>
      )}
      {addresses.length > 0 && (
        <>
          <Section title={t('address.homeTitle')} note={t('address.homeNote')}>
            <AddressFields form={form} name="homeAddress" />
          </Section>
          <Section title={t('delivery.title')}>
            <RadioGroup<string>
              {...bind('delivery')}
              legend={t('delivery.question')}
              choices={deliveries.map((value) => ({
                value,
                label: t(`delivery.${value}.label`),
                hint: t(`delivery.${value}.hint`),
              }))}
            />
            <div>
              <Checkbox {...bind('giftsGoHome')} label={t('delivery.giftsGoHome')} />
              {addresses.includes('giftsAddress') && <AddressFields form={form} name="giftsAddress" />}
              <Checkbox
                {...bind('equipmentGoesHome')}
                label={t('delivery.equipmentGoesHome')}
                hint={t('delivery.equipmentHint')}
              />
              {addresses.includes('equipmentAddress') && (
                <AddressFields form={form} name="equipmentAddress" />
              )}
            </div>
          </Section>
        </>
      )}
      <Section title={t('privacy.title')}>
        <RadioGroup<string>
          {...bind('privacy')}
          legend={t('privacy.question')}
          choices={privacyLevels.map((value) => ({
            value,
            label: t(`common:privacy.${value}`),
            hint: t(`privacy.${value}`),
          }))}
        />
        <Checkbox
          {...bind('searchable')}
          value={isPublic && values.searchable}
          disabled={!isPublic}
          label={t('privacy.searchable')}
          hint={t(isPublic ? 'privacy.searchableHint' : 'privacy.searchableOnlyPublic')}
        />
      </Section>
    </>
  );
}
