import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, longDate } from '#shared/calendar';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import type { Form } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { IconButton } from '#client/ui/Button';
import { SelectField, TextArea, TextField } from '#client/ui/Field';
import { Columns, Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import styles from './Event.module.css';
import type { EventValues } from './values';

interface PartSectionProps {
  form: Form<EventValues>;
  index: number;
  eventDate: string | null;
  onRemove: () => void;
}

const { min, max } = limits.dayOffset;
const offsets = Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function PartSection({ form, index, eventDate, onRemove }: PartSectionProps): ReactNode {
  const { t } = useTranslation('designer');
  const own = useLanguage();
  const other = own === 'el' ? 'en' : 'el';
  const title = form.values[`parts.${index}.name.${own}`] || t('event.part', { number: index + 1 });

  const textsIn = (language: Language): ReactNode => {
    const field = (name: 'name' | 'place' | 'address' | 'note') =>
      ({
        ...form.bind(`parts.${index}.${name}.${language}`),
        lang: language,
        autoComplete: 'off',
        label: language === own ? t(`event.${name}`) : `${t(`event.${name}`)} (${t(`event.in.${other}`)})`,
        placeholder: form.values[`parts.${index}.${name}.${language === own ? other : own}`],
      }) as const;
    return (
      <Stack>
        <Columns>
          <TextField {...field('name')} />
          <TextField {...field('place')} optional />
        </Columns>
        <TextField {...field('address')} optional />
        <TextArea {...field('note')} rows={2} optional />
      </Stack>
    );
  };
  const dayName = (offset: number): string => {
    if (eventDate) return longDate(addDays(eventDate, offset), own);
    return offset === 0
      ? t('event.onTheDay')
      : t(offset > 0 ? 'event.daysAfter' : 'event.daysBefore', { count: Math.abs(offset) });
  };
  const hasHiddenError = (['name', 'place', 'address', 'note'] as const).some(
    (name) => form.bind(`parts.${index}.${name}.${other}`).error,
  );

  return (
    <Section
      title={title}
      aside={<IconButton icon={Trash2} label={`${t('event.remove')}: ${title}`} onClick={onRemove} />}
    >
      <Columns>
        <SelectField {...form.bind(`parts.${index}.dayOffset`)} label={t('event.day')}>
          {offsets.map((offset) => (
            <option key={offset} value={offset}>
              {dayName(offset)}
            </option>
          ))}
        </SelectField>
        <TextField {...form.bind(`parts.${index}.time`)} type="time" optional label={t('event.time')} />
      </Columns>
      {textsIn(own)}
      <details className={styles.translation} open={hasHiddenError || undefined}>
        <summary>{t(`event.translate.${other}`)}</summary>
        {textsIn(other)}
      </details>
    </Section>
  );
}
