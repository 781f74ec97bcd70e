import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { useLanguage } from '#client/lib/i18n/language';
import { Button } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { toast } from '#client/ui/toast';
import { track } from '#client/entities/tracking/events';
import { guestLink } from './guest-link';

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
