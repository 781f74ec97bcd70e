import { Link2, MessageCircle, Phone, Share2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { Button, ButtonLink } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { Section } from '#client/ui/Section';
import { shareLink } from '#client/ui/share-link';
import { toast } from '#client/ui/toast';
import { track } from '#client/entities/tracking/events';
import styles from './Share.module.css';

export function LinkSection({ registry, url }: { registry: Registry; url: string }): ReactNode {
  const { t } = useTranslation(['sharing', 'owner']);
  const title = t('subject', { name: registry.name });
  const chatText = encodeURIComponent(`${title}\n${url}`);

  const copy = async (): Promise<void> => {
    if (!(await copyText(url, t('owner:link.copy')))) return;
    track('share', { method: 'link' });
    toast(t('owner:link.copied'));
  };
  const openSheet = async (): Promise<void> => {
    const outcome = await shareLink(title, url);
    if (outcome === 'shared') track('share', { method: 'device' });
    if (outcome === 'unavailable') await copy();
  };

  return (
    <Section
      title={t('link.title')}
      note={t(registry.privacy === 'public' ? 'link.public' : 'link.shareable')}
    >
      <p className={styles.link}>{url}</p>
      <div className={styles.ways}>
        <Button onClick={() => void copy()}>
          <Link2 />
          {t('owner:link.copy')}
        </Button>
        <ButtonLink
          variant="secondary"
          to={`viber://forward?text=${chatText}`}
          onClick={() => track('share', { method: 'viber' })}
        >
          <Phone />
          Viber
        </ButtonLink>
        <ButtonLink
          variant="secondary"
          to={`https://wa.me/?text=${chatText}`}
          target="_blank"
          rel="noreferrer"
          onClick={() => track('share', { method: 'whatsapp' })}
        >
          <MessageCircle />
          WhatsApp
        </ButtonLink>
        {'share' in navigator && (
          <Button variant="secondary" onClick={() => void openSheet()}>
            <Share2 />
            {t('link.sheet')}
          </Button>
        )}
      </div>
    </Section>
  );
}
