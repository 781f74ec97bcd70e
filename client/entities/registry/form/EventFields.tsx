import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { registryTypes } from '#shared/vocabulary';
import { useSite } from '#client/lib/api/site';
import type { Form } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Checkbox, RadioGroup } from '#client/ui/Choices';
import { TextField } from '#client/ui/Field';
import { Columns } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { EventArt } from '../art/EventArt';
import styles from './registry-form.module.css';
import { checkDate } from './validation';
import type { RegistryValues } from './values';

interface EventFieldsProps {
  form: Form<RegistryValues>;
  isNew?: boolean;
  dateNotice?: ReactNode;
  /** More fields for what guests will see. */
  children?: ReactNode;
}

/** The browser chooses the order of day and month, whatever the page's language, so the date is read back in words. */
export function DateField(props: ComponentProps<typeof TextField>): ReactNode {
  const { date } = useFormats();
  const { min, max } = limits.eventYear;
  const inWords = props.disabled || checkDate(props.value) ? null : `${date(props.value)}.`;
  return (
    <TextField
      {...props}
      hint={[inWords, props.hint].filter(Boolean).join(' ')}
      type="date"
      min={`${min}-01-01`}
      max={`${max}-12-31`}
    />
  );
}

export function EventFields({
  form: { bind, values },
  isNew,
  dateNotice,
  children,
}: EventFieldsProps): ReactNode {
  const { t } = useTranslation(['wizard', 'common']);
  const offered = useSite()?.registryTypes ?? registryTypes;
  // A list keeps a type that the shop no longer offers.
  const [firstType] = useState(isNew ? undefined : values.type);
  const types = registryTypes.filter((type) => offered.includes(type) || type === firstType);
  const typeChoices = types.map((type) => ({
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
            <DateField {...bind('eventDate')} label={t('event.date')} disabled={values.isUndecided} />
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
        {dateNotice}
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
        {children}
      </Section>
    </>
  );
}
