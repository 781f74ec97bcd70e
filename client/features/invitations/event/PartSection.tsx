import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, longDate } from '#shared/calendar';
import { limits } from '#shared/limits';
import type { Form } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { IconButton } from '#client/ui/Button';
import { SelectField, TextField } from '#client/ui/Field';
import { Columns, Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import styles from './Event.module.css';
import { InBothLanguages } from './InBothLanguages';
import type { EventValues, PartDraft, PartText } from './values';

interface PartSectionProps {
  form: Form<EventValues>;
  index: number;
  part: PartDraft;
  eventDate: string | null;
  onRemove: () => void;
}

const { min, max } = limits.dayOffset;
const offsets = Array.from({ length: max - min + 1 }, (_, index) => min + index);

export function PartSection({ form, index, part, eventDate, onRemove }: PartSectionProps): ReactNode {
  const { t } = useTranslation('designer');
  const language = useLanguage();
  const title = part.name[language] || part.name.el || part.name.en || t('event.part', { number: index + 1 });

  const dayName = (offset: number): string => {
    if (eventDate) return longDate(addDays(eventDate, offset), language);
    return offset === 0
      ? t('event.onTheDay')
      : t(offset > 0 ? 'event.daysAfter' : 'event.daysBefore', { count: Math.abs(offset) });
  };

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
        <div className={styles.times}>
          <TextField {...form.bind(`parts.${index}.time`)} type="time" optional label={t('event.time')} />
          {(part.time ?? part.endTime) && (
            <TextField
              {...form.bind(`parts.${index}.endTime`)}
              type="time"
              optional
              label={t('event.endTime')}
            />
          )}
        </div>
      </Columns>
      <InBothLanguages<PartText>
        form={form}
        names={['name', 'place', 'address', 'note']}
        place={(name) => ({ path: `parts.${index}.${name}`, name, text: part[name] })}
      >
        {(field) => (
          <Stack>
            <Columns>
              {field('name')}
              {field('place', { optional: true })}
            </Columns>
            {field('address', { optional: true, hint: t('event.addressHint') })}
            {field('note', { optional: true, rows: 2 })}
          </Stack>
        )}
      </InBothLanguages>
    </Section>
  );
}
