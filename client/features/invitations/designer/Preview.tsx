import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Programme } from '#shared/contracts/event';
import type { InvitationDesign } from '#shared/contracts/invitations';
import type { Registry } from '#shared/contracts/registries';
import { contrastRatio, readableContrast } from '#shared/colors';
import { type Language, languages } from '#shared/languages';
import { paths } from '#shared/paths';
import { Button, ButtonLink } from '#client/ui/Button';
import { Chip } from '#client/ui/Chip';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { PrintSheet } from '#client/ui/PrintSheet';
import { InvitationCard } from '../InvitationCard';
import styles from './Designer.module.css';

interface PreviewProps {
  registry: Registry;
  design: Omit<InvitationDesign, 'revision'>;
  programme: Programme;
  language: Language;
  onLanguage: (language: Language) => void;
}

export function Preview({ registry, design, programme, language, onLanguage }: PreviewProps): ReactNode {
  const { t } = useTranslation(['designer', 'sharing']);
  const { subject, message } = design.texts[language];
  const isFaint = contrastRatio(design.textColor, design.backgroundColor) < readableContrast;
  const card = (
    <InvitationCard
      look={design}
      name={registry.name}
      programme={programme}
      message={message}
      language={language}
      heading="p"
    />
  );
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
      {card}
      <PrintSheet className={styles.paper}>{card}</PrintSheet>
      <div role="status">{isFaint && <Notice tone="warning">{t('faint')}</Notice>}</div>
      <Cluster gap={1}>
        <ButtonLink variant="quiet" to={paths.ownerPage('programme', registry.id)}>
          {t(programme.parts.length > 0 ? 'changePlace' : 'addPlace')}
        </ButtonLink>
        <Button variant="quiet" onClick={() => window.print()}>
          <Printer />
          {t('print')}
        </Button>
      </Cluster>
    </Stack>
  );
}
