import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { guestLink } from '../lib/guest-link';
import { useLanguage } from '../lib/i18n/language';
import { track } from '../lib/tracking/events';
import { Button } from './Button';
import { copyText } from './copy-text';
import { toast } from './toast';

export function CopyLinkButton({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('owner');
  const language = useLanguage();

  const copy = async (): Promise<void> => {
    if (!(await copyText(`${guestLink(registry)}?lang=${language}`, t('link.copy')))) return;
    track('share', { method: 'link' });
    if (registry.privacy === 'private') toast(t('link.copiedPrivate'), 'info');
    else toast(t('link.copied'));
  };

  return (
    <Button variant="secondary" onClick={() => void copy()}>
      <Link2 />
      {t('link.copy')}
    </Button>
  );
}
