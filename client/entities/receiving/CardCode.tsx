import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { toast } from '#client/ui/toast';
import styles from './CardCode.module.css';

export function CardCode({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('cards');
  const copy = async (): Promise<void> => {
    if (await copyText(code, t('card.copy'))) toast(t('card.copied'));
  };
  return (
    <div className={styles.code}>
      <code translate="no">{code}</code>
      <IconButton icon={Copy} label={t('card.copy')} onClick={() => void copy()} />
    </div>
  );
}
