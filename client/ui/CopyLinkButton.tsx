import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useLanguage } from '../lib/i18n/language';
import { Button } from './Button';
import { showAlert } from './confirm';
import { TextField } from './Field';
import { toast } from './toast';

export function CopyLinkButton({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('owner');
  const language = useLanguage();
  // A slug resolves for guests only while the registry is public.
  const path = paths.registry(registry.privacy === 'public' ? registry.slug : registry.id);
  const link = `${window.location.origin}${path}?lang=${language}`;

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      if (registry.privacy === 'private') toast(t('link.copiedPrivate'), 'info');
      else toast(t('link.copied'));
    } catch {
      // Plain http has no clipboard, and a browser may refuse it.
      showAlert({
        title: t('link.copy'),
        message: (
          <TextField
            name="link"
            label={t('link.copyByHand')}
            value={link}
            readOnly
            onChange={() => undefined}
            onFocus={(event) => event.target.select()}
          />
        ),
      });
    }
  };

  return (
    <Button variant="secondary" onClick={() => void copy()}>
      <Link2 />
      {t('link.copy')}
    </Button>
  );
}
