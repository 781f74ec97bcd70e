import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { type Language, locales } from '#shared/languages';
import { paths } from '#shared/paths';
import { registryTypes } from '#shared/vocabulary';
import { useForm } from '#client/lib/form/use-form';
import { useToday } from '#client/lib/i18n/format';
import { useLanguage } from '#client/lib/i18n/language';
import { Button } from '#client/ui/Button';
import { SelectField, TextField } from '#client/ui/Field';
import styles from './FindRegistry.module.css';
import { type SearchValues, validateSearch } from './use-search';
import { useSite } from '#client/lib/api/site';

function monthNames(language: Language): string[] {
  // Without a year beside it, some browsers give a Greek month in the genitive.
  const format = new Intl.DateTimeFormat(locales[language], { month: 'long', year: 'numeric' });
  return Array.from({ length: 12 }, (_, month) =>
    format.format(new Date(2000, month, 15)).replace(/\s*\d+/, ''),
  );
}

/** From last year, whose lists may still be open. */
function yearsWith(chosen: string, today: string): string[] {
  const first = Number(today.slice(0, 4)) - 1;
  const years = Array.from({ length: 6 }, (_, index) => String(first + index));
  return [...new Set([...years, chosen])].filter(Boolean).sort();
}

interface SearchFormProps {
  shown: SearchValues;
  onSearch: (values: SearchValues) => void;
}

export function SearchForm({ shown, onSearch }: SearchFormProps): ReactNode {
  const { t } = useTranslation(['search', 'common']);
  const language = useLanguage();
  const types = useSite()?.registryTypes ?? registryTypes;
  const today = useToday();
  const [query] = useSearchParams();
  const address = JSON.stringify(shown);
  const [draft, setDraft] = useState({ address, values: shown });
  if (draft.address !== address) setDraft({ address, values: shown });
  const { values } = draft;
  const form = useForm({
    values,
    errors: validateSearch(values),
    errorContexts: { name: 'name' },
    wasSent: query.has('name'),
    onChange: (changes) => setDraft({ address, values: { ...values, ...changes } }),
    onSubmit: () => onSearch(values),
  });

  return (
    <form
      noValidate
      method="get"
      action={`${paths.findRegistry}#results`}
      role="search"
      className={styles.form}
      onSubmit={form.submit}
    >
      <div className={styles.name}>
        <TextField
          {...form.bind('name')}
          type="search"
          enterKeyHint="search"
          autoComplete="off"
          label={t('name')}
          hint={t('nameHint')}
        />
      </div>
      <SelectField {...form.bind('type')} label={t('type')}>
        <option value="">{t('allTypes')}</option>
        {types.map((type) => (
          <option key={type} value={type}>
            {t(`common:eventType.${type}`)}
          </option>
        ))}
      </SelectField>
      <TextField {...form.bind('city')} label={t('city')} placeholder={t('anyCity')} />
      <SelectField {...form.bind('month')} label={t('month')}>
        <option value="">{t('anyMonth')}</option>
        {monthNames(language).map((name, index) => (
          <option key={index} value={index + 1} suppressHydrationWarning>
            {name}
          </option>
        ))}
      </SelectField>
      <SelectField {...form.bind('year')} label={t('year')}>
        <option value="">{t('anyYear')}</option>
        {yearsWith(shown.year, today).map((year) => (
          <option key={year}>{year}</option>
        ))}
      </SelectField>
      <Button type="submit" className={styles.submit}>
        <Search />
        {t('submit')}
      </Button>
    </form>
  );
}
