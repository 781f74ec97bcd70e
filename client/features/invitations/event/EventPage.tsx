import { MapPinned, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetails } from '#shared/contracts/event';
import type { Registry } from '#shared/contracts/registries';
import { maxEventParts } from '#shared/limits';
import { paths } from '#shared/paths';
import { isProblem } from '#client/lib/api/api-error';
import { useForm } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { Button, ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { useActionWithAlert } from '#client/ui/confirm';
import { SelectField, TextField } from '#client/ui/Field';
import { Card, Cluster, Columns, Stack } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { EmptyState } from '#client/ui/States';
import { toast } from '#client/ui/toast';
import { useLeaveWarning } from '#client/ui/use-leave-warning';
import { reloadEvent, saveEvent, useEvent } from '#client/entities/event/api';
import { useOfferToTell } from '#client/entities/event/use-offer-to-tell';
import styles from './Event.module.css';
import { GoodToKnowSection } from './GoodToKnowSection';
import { PartSection } from './PartSection';
import { droppedSuggestion, nextPart } from './suggestions';
import { useOutdatedQuestion } from './use-outdated-question';
import { useRemovalQuestion } from './use-removal-question';
import { type EventDraft, type EventValues, fieldsOf, validate, valuesOf } from './values';

function EventForm({ registry, saved }: { registry: Registry; saved: EventDetails }): ReactNode {
  const { t } = useTranslation(['designer', 'owner', 'common']);
  const language = useLanguage();
  // The revision is the one that was on screen when typing began.
  const [draft, setDraft] = useState<{ fields: EventDraft; revision: string } | null>(null);
  const [hasConflict, setConflict] = useState(false);
  const { fields, revision } = draft ?? { fields: saved, revision: saved.revision };
  const { parts } = fields;
  const values = valuesOf(fields);
  useLeaveWarning(draft !== null);
  const askAboutOutdated = useOutdatedQuestion(registry.id);
  const questions = useActionWithAlert(t('event.outdated.failed'));
  const mayRemoveOthers = useRemovalQuestion(registry.id);
  const offerToTell = useOfferToTell(registry.id);

  const change = (changes: Partial<EventDraft>): void =>
    setDraft({ revision, fields: { ...fields, ...changes } });
  const discard = (): void => {
    setDraft(null);
    setConflict(false);
  };
  const form = useForm<EventValues>({
    values,
    errors: validate(fields, language),
    onChange: (changes) =>
      change(fieldsOf(Object.assign(values, changes, droppedSuggestion(values, changes)), fields)),
    onSubmit: async () => {
      const keptIds = parts.map(({ id }) => id);
      if (saved.parts.some(({ id }) => !keptIds.includes(id)) && !(await mayRemoveOthers(keptIds))) return;
      let next: EventDetails;
      try {
        next = await saveEvent(
          registry.id,
          fieldsOf(values, fields),
          hasConflict ? saved.revision : revision,
        );
      } catch (error) {
        if (!isProblem(error, 'edit_conflict')) throw error;
        await reloadEvent();
        return setConflict(true);
      }
      discard();
      toast(t(next.goodToKnow.length > 0 ? 'event.savedAll' : 'event.saved'));
      questions.run(() => askAboutOutdated(saved, next).then(offerToTell));
    },
  });

  const add = parts.length < maxEventParts && (
    <Button
      variant={parts.length > 0 ? 'secondary' : 'primary'}
      onClick={() => change({ parts: [...parts, nextPart(registry.type, parts.length)] })}
    >
      <Plus />
      {t('event.add')}
    </Button>
  );
  const dateLink = (
    <ButtonLink variant="secondary" to={paths.eventSettings(registry.id)}>
      {t('owner:sections.eventSettings')}
    </ButtonLink>
  );
  const keepTheirs = (
    <Button variant="secondary" onClick={discard}>
      {t('owner:conflict.keepTheirs')}
    </Button>
  );
  const isDeadlineLate = registry.eventDate !== null && values.replyBy > registry.eventDate;

  return (
    <form noValidate onSubmit={form.submit}>
      <Stack>
        {!registry.eventDate && <Notice action={dateLink}>{t('event.noDate')}</Notice>}
        {parts.map((part, index) => (
          <PartSection
            key={index}
            form={form}
            index={index}
            part={part}
            eventDate={registry.eventDate}
            onRemove={() => change({ parts: parts.filter((other) => other !== part) })}
          />
        ))}
        {parts.length > 0 ? (
          <Cluster>{add}</Cluster>
        ) : (
          <Card>
            <EmptyState icon={MapPinned} title={t('event.empty.title')} text={t('event.empty.text')}>
              {add}
            </EmptyState>
          </Card>
        )}
        <Section title={t('event.replies')}>
          <Columns>
            <TextField
              {...form.bind('replyBy')}
              type="date"
              optional
              label={t('event.replyBy')}
              hint={t('event.replyByHint')}
            />
            <TextField
              {...form.bind('contact')}
              optional
              autoComplete="off"
              label={t('event.contact')}
              hint={t('event.contactHint')}
            />
          </Columns>
          {isDeadlineLate && <Notice tone="warning">{t('event.lateDeadline')}</Notice>}
        </Section>
        <GoodToKnowSection
          form={form}
          topics={fields.goodToKnow}
          type={registry.type}
          onChange={(goodToKnow) => change({ goodToKnow })}
        />
        <Section title={t('event.more')}>
          <Checkbox
            {...form.bind('showOnList')}
            label={t('event.showOnList')}
            hint={t('event.showOnListHint')}
          />
          <Columns>
            <SelectField {...form.bind('timeZone')} label={t('event.timeZone')}>
              {[...new Set([saved.timeZone, ...(Intl.supportedValuesOf?.('timeZone') ?? [])])].map((zone) => (
                <option key={zone} value={zone}>
                  {zone.replaceAll('_', ' ')}
                </option>
              ))}
            </SelectField>
          </Columns>
        </Section>
        <div role="alert" hidden={!hasConflict}>
          <Notice tone="warning" action={keepTheirs}>
            {t('event.conflict')}
          </Notice>
        </div>
        <ErrorNotice error={form.error} />
        <Cluster className={styles.save}>
          <Button type="submit" busy={form.busy}>
            {t(hasConflict ? 'owner:conflict.saveMine' : 'common:action.save')}
          </Button>
        </Cluster>
      </Stack>
    </form>
  );
}

export default function EventPage({ registry }: { registry: Registry }): ReactNode {
  const read = useEvent(registry.id);
  if (!read.data) return <Pending read={read} height="14rem" count={2} />;
  return <EventForm key={registry.id} registry={registry} saved={read.data} />;
}
