import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { InvitationDesign } from '#shared/contracts/invitations';
import type { Registry } from '#shared/contracts/registries';
import { contrastRatio, readableContrast } from '#shared/invitation-look';
import { type Language, languages } from '#shared/languages';
import { Chip } from '#client/ui/Chip';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { InvitationCard } from '../InvitationCard';
import styles from './Designer.module.css';

interface PreviewProps {
  registry: Registry;
  design: Omit<InvitationDesign, 'revision'>;
  language: Language;
  onLanguage: (language: Language) => void;
}

export function Preview({ registry, design, language, onLanguage }: PreviewProps): ReactNode {
  const { t } = useTranslation(['designer', 'sharing']);
  const { subject, message } = design.texts[language];
  const isFaint = contrastRatio(design.textColor, design.backgroundColor) < readableContrast;
  return (
    <Stack gap={3} role="group" aria-label={t('preview')} className={styles.preview}>
      <Cluster gap={2}>
        <h2>{t('preview')}</h2>
        <Cluster gap={2}>
          {languages.map((each) => (
            <Chip key={each} pressed={each === language} onClick={() => onLanguage(each)}>
              {t(`sharing:language.${each}`)}
            </Chip>
          ))}
        </Cluster>
      </Cluster>
      <Muted lang={language}>{subject}</Muted>
      <InvitationCard look={design} registry={registry} message={message} language={language} heading="p" />
      <div role="status">{isFaint && <Notice tone="warning">{t('faint')}</Notice>}</div>
    </Stack>
  );
}
