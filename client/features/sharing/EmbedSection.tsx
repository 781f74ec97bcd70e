import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { embedBase } from '#shared/facade';
import { useLanguage } from '#client/lib/i18n/language';
import { ButtonLink } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { CopyButton } from './CopyButton';
import styles from './Share.module.css';

export function EmbedSection({ registry, html }: { registry: Registry; html: string }): ReactNode {
  const { t } = useTranslation('sharing');
  const language = useLanguage();
  return (
    <Section
      title={t(registry.type === 'wedding' ? 'embed.title' : 'embed.titleOther')}
      note={t('embed.note')}
    >
      <p className={styles.code}>{html}</p>
      <Muted>{t(registry.privacy === 'public' ? 'embed.public' : 'embed.shareable')}</Muted>
      <div className={styles.ways}>
        <CopyButton text={html} label={t('embed.copy')} done={t('embed.copied')} />
        <ButtonLink variant="secondary" to={`${embedBase}/${registry.id}?lang=${language}`} target="_blank">
          {t('embed.preview')}
        </ButtonLink>
      </div>
    </Section>
  );
}
