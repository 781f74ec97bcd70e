import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { registryTypes } from '#shared/vocabulary';
import type { Form } from '../../lib/use-form';
import { EventArt } from '../../ui/art/EventArt';
import { Checkbox, RadioGroup } from '../../ui/Choices';
import { TextField } from '../../ui/Field';
import { Columns } from '../../ui/Layout';
import { Section } from './Section';
import type { WizardValues } from './values';
import styles from './Wizard.module.css';

export function EventStep({ form: { bind, values } }: { form: Form<WizardValues> }): ReactNode {
  const { t } = useTranslation(['wizard', 'common']);
  const typeChoices = registryTypes.map((type) => ({
    value: type,
    label: t(`common:eventType.${type}`),
    picture: <EventArt type={type} className={styles.typePicture} />,
  }));

  return (
    <>
      <Section title={t('event.title')}>
        <RadioGroup<string> {...bind('type')} look="tiles" legend={t('event.type')} choices={typeChoices} />
        <Columns>
          <div>
            <TextField
              {...bind('eventDate')}
              label={t('event.date')}
              type="date"
              min={`${limits.eventYear.min}-01-01`}
              max={`${limits.eventYear.max}-12-31`}
              disabled={values.isUndecided}
            />
            <Checkbox {...bind('isUndecided')} label={t('event.undecided')} />
          </div>
          <TextField
            {...bind('guestCount')}
            label={t('event.guestCount')}
            hint={t('event.guestCountHint')}
            inputMode="numeric"
            autoComplete="off"
          />
        </Columns>
      </Section>
      <Section title={t('names.title')}>
        <Columns>
          <TextField {...bind('ownerName')} label={t('names.ownerName')} autoComplete="given-name" />
          <TextField {...bind('ownerSurname')} label={t('names.ownerSurname')} autoComplete="family-name" />
        </Columns>
        <Columns>
          <TextField {...bind('partnerName')} label={t('names.partnerName')} optional autoComplete="off" />
          <TextField
            {...bind('partnerSurname')}
            label={t('names.partnerSurname')}
            optional
            autoComplete="off"
          />
        </Columns>
        <TextField
          {...bind('name')}
          label={t('names.name')}
          hint={t('names.nameHint')}
          counterMax={limits.registryName.max}
          autoComplete="off"
        />
        <TextField
          {...bind('message')}
          label={t('names.message')}
          optional
          counterMax={limits.message.max}
          autoComplete="off"
        />
      </Section>
      <Checkbox {...bind('termsAccepted')} label={t('terms')} />
    </>
  );
}
