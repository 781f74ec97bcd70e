import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, dateInAthens, isCalendarDate } from '#shared/calendar';
import type { Registry } from '#shared/contracts/registries';
import type { FieldIssue } from '#shared/error-codes';
import { daysOpenAfterEvent, limits } from '#shared/limits';
import { paths } from '#shared/paths';
import { checkLength, tidyParagraphs } from '#shared/rules/text';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { useActionWithAlert } from '#client/ui/confirm';
import { TextArea } from '#client/ui/Field';
import { Cluster, Columns } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { useOfferToTell } from '#client/entities/event/use-offer-to-tell';
import { DeliveryFields } from '#client/entities/registry/form/DeliveryFields';
import { DateField, EventFields } from '#client/entities/registry/form/EventFields';
import { deliveryFields, eventFields } from '#client/entities/registry/form/fields';
import { checkDate, validateDelivery, validateEvent } from '#client/entities/registry/form/validation';
import type { RegistryValues } from '#client/entities/registry/form/values';
import { useTranslationLabel } from '#client/entities/registry/use-translation-label';
import { ClosingSection } from './ClosingSection';
import { DeletionSection } from './DeletionSection';
import { PhotoSection } from './PhotoSection';
import { SettingsForm } from './SettingsForm';
import { useDeadlineQuestion } from './use-deadline-question';
import { useRegistryEdit } from './use-registry-edit';

/** An end date in the past would close the list without the question that closing asks. */
function validateEndDate({ endDate }: RegistryValues, registry: Registry, today: string): FieldIssue | null {
  if (endDate === '' || endDate === registry.endDate) return null;
  return checkDate(endDate) ?? (endDate < today ? { code: 'in_the_past' } : null);
}

function DetailsForm({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  const { date } = useFormats();
  const askAboutDeadline = useDeadlineQuestion(registry.id);
  const questions = useActionWithAlert(t('deadline.failed'));
  const offerToTell = useOfferToTell(registry.id);
  const today = dateInAthens(new Date());
  // Only a Group Activity can do without an address and a choice of delivery.
  const lacksDelivery = ({ type }: RegistryValues): boolean =>
    type !== 'group-activity' &&
    (!registry.homeAddress || (registry.type === 'group-activity' && !registry.delivery));
  const edit = useRegistryEdit(
    registry,
    (values) => ({
      ...eventFields(values),
      welcomeTranslation: values.welcomeTranslation,
      ...(lacksDelivery(values) && deliveryFields(values)),
    }),
    (values) => ({
      ...validateEvent(values),
      ...(lacksDelivery(values) && validateDelivery(values)),
      welcomeText: checkLength(tidyParagraphs(values.welcomeText), limits.welcomeText),
      welcomeTranslation: checkLength(tidyParagraphs(values.welcomeTranslation), limits.welcomeText),
      endDate: validateEndDate(values, registry, today),
    }),
    (before, after) => {
      if (before.eventDate !== after.eventDate)
        questions.run(() => askAboutDeadline(before.eventDate).then(offerToTell));
    },
  );
  const translation = useTranslationLabel(edit.values.welcomeText);
  const { eventDate, isUndecided } = edit.values;
  const isLongPast =
    !isUndecided &&
    eventDate !== registry.eventDate &&
    isCalendarDate(eventDate) &&
    addDays(eventDate, daysOpenAfterEvent) < today;
  const { endDate } = registry;
  const replacesEndDate =
    !isUndecided &&
    endDate !== null &&
    edit.values.endDate === endDate &&
    isCalendarDate(eventDate) &&
    eventDate > endDate;

  return (
    <SettingsForm edit={edit}>
      <EventFields
        form={edit}
        dateNotice={
          <>
            {isLongPast && registry.status === 'open' && (
              <Notice tone="warning">{t('endDate.longPast')}</Notice>
            )}
            {replacesEndDate && (
              <Notice tone="warning">
                {t('endDate.replaced', {
                  old: date(endDate),
                  next: date(addDays(eventDate, daysOpenAfterEvent)),
                })}
              </Notice>
            )}
          </>
        }
      >
        <TextArea
          {...edit.bind('welcomeText')}
          label={t('welcome.label')}
          hint={t('welcome.hint')}
          optional
          rows={5}
          counterMax={limits.welcomeText.max}
        />
        <TextArea
          {...edit.bind('welcomeTranslation')}
          {...translation}
          optional
          rows={3}
          counterMax={limits.welcomeText.max}
        />
      </EventFields>
      {lacksDelivery(edit.values) && <DeliveryFields form={edit} />}
      <Section title={t('endDate.title')} note={t('endDate.note')}>
        <Columns>
          <DateField
            {...edit.bind('endDate')}
            label={t('endDate.label')}
            hint={t('endDate.hint', { days: daysOpenAfterEvent })}
          />
        </Columns>
      </Section>
    </SettingsForm>
  );
}

export default function DetailsPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  return (
    <>
      <PhotoSection registry={registry}>
        <Cluster>
          <ButtonLink variant="quiet" to={paths.ownerPage('look', registry.id)}>
            {t('look.link')}
          </ButtonLink>
        </Cluster>
      </PhotoSection>
      <DetailsForm registry={registry} />
      <ClosingSection registry={registry} />
      <DeletionSection registry={registry} />
    </>
  );
}
