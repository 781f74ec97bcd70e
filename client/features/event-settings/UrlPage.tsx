import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { limits } from '#shared/limits';
import { paths } from '#shared/paths';
import { checkLength, tidyLine } from '#shared/rules/text';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useDebouncedValue } from '#client/lib/use-debounced-value';
import { Badge } from '#client/ui/Badge';
import { ButtonLink } from '#client/ui/Button';
import { TextField } from '#client/ui/Field';
import { Cluster, Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { CopyLinkButton } from '#client/entities/registry/CopyLinkButton';
import { guestLink } from '#client/entities/registry/guest-link';
import { useSlugAvailability } from './api';
import { SettingsForm } from './SettingsForm';
import styles from './UrlPage.module.css';
import { useRegistryEdit } from './use-registry-edit';

function Availability({ registry, typed }: { registry: Registry; typed: string }): ReactNode {
  const { t } = useTranslation('settings');
  const errorText = useErrorText();
  const settled = useDebouncedValue(typed);
  const isWorthAsking = (text: string): boolean => text !== registry.slug && !checkLength(text, limits.slug);
  const { data, error } = useSlugAvailability(registry.id, isWorthAsking(settled) ? settled : null);

  if (!isWorthAsking(typed)) return null;
  if (typed === settled && error) return <Muted>{errorText(error)}</Muted>;
  if (typed !== settled || !data) return <Muted>{t('url.checking')}</Muted>;
  return (
    <>
      <Badge tone={data.available ? 'success' : 'accent'}>
        {t(data.available ? 'url.available' : 'url.taken')}
      </Badge>
      <Muted>
        {window.location.host + paths.registry('')}
        <strong>{data.slug}</strong>
      </Muted>
    </>
  );
}

export default function UrlPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['settings', 'owner']);
  const edit = useRegistryEdit(
    registry,
    ({ slug }) => ({ slug }),
    ({ slug }) => ({ slug: checkLength(tidyLine(slug), limits.slug) }),
  );
  const field = edit.bind('slug');
  const toPrivacy = (
    <ButtonLink variant="quiet" to={paths.ownerPage('privacy', registry.id)}>
      {t('owner:sections.privacy')}
    </ButtonLink>
  );

  return (
    <>
      <Section title={t('url.currentTitle')} note={t(`url.current.${registry.privacy}`)}>
        <p className={styles.link}>{guestLink(registry)}</p>
        <Cluster>
          <CopyLinkButton registry={registry} />
        </Cluster>
      </Section>
      <SettingsForm edit={edit}>
        <Section title={t('url.title')} note={t('url.note')}>
          <TextField
            {...field}
            label={t('url.label')}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
          />
          <Cluster gap={2} className={styles.availability} role="status">
            {!field.error && <Availability registry={registry} typed={tidyLine(field.value)} />}
          </Cluster>
          {registry.privacy !== 'public' && <Notice action={toPrivacy}>{t('url.onlyPublic')}</Notice>}
        </Section>
      </SettingsForm>
    </>
  );
}
