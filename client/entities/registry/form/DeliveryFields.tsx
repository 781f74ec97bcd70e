import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Form } from '#client/lib/form/use-form';
import { Checkbox, RadioGroup } from '#client/ui/Choices';
import { Section } from '#client/ui/Section';
import { AddressFields } from './AddressFields';
import { addressesInUse, type RegistryValues } from './values';

function HomeAddressSection({ form }: { form: Form<RegistryValues> }): ReactNode {
  const { t } = useTranslation('wizard');
  return (
    <Section title={t('address.homeTitle')} note={t('address.homeNote')}>
      <AddressFields form={form} name="homeAddress" />
    </Section>
  );
}

export function DeliveryFields({ form }: { form: Form<RegistryValues> }): ReactNode {
  const { t } = useTranslation('wizard');
  const { bind, values } = form;
  const addresses = addressesInUse(values);

  return (
    <>
      {values.type === 'group-activity' && (
        <Section title={t('delivery.noneTitle')} note={t('delivery.noneNote')}>
          <Checkbox {...bind('wantsDelivery')} label={t('delivery.wanted')} />
        </Section>
      )}
      {addresses.length > 0 && (
        <>
          <HomeAddressSection form={form} />
          <Section title={t('delivery.title')} note={t('delivery.note')}>
            <RadioGroup<string>
              {...bind('delivery')}
              legend={t('delivery.question')}
              choices={(['hold', 'address'] as const).map((value) => ({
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
    </>
  );
}
