import { Copy, MessageCircle, MessageSquareText, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PhoneChannel } from '#shared/vocabulary';
import { Button, ButtonLink } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { toast } from '#client/ui/toast';
import styles from './PhoneWays.module.css';

interface PhoneWaysProps {
  text: string;
  /** Without one, the app asks whom to send to. Viber always does. */
  phone: string | null;
  onOpened?: (channel: PhoneChannel) => void;
}

export function PhoneWays({ text, phone, onOpened }: PhoneWaysProps): ReactNode {
  const { t } = useTranslation('sharing');
  const body = encodeURIComponent(text);
  const number = phone ?? '';
  const copy = async (): Promise<void> => {
    if (await copyText(text, t('phone.copy'))) toast(t('phone.copied'));
    onOpened?.('copy');
  };
  return (
    <div className={styles.ways}>
      <ButtonLink variant="secondary" to={`viber://forward?text=${body}`} onClick={() => onOpened?.('viber')}>
        <Phone />
        Viber
      </ButtonLink>
      <ButtonLink
        variant="secondary"
        to={`https://wa.me/${number.replace('+', '')}?text=${body}`}
        target="_blank"
        rel="noreferrer"
        onClick={() => onOpened?.('whatsapp')}
      >
        <MessageCircle />
        WhatsApp
      </ButtonLink>
      {/* iOS wants the ampersand, and Android the question mark. */}
      <ButtonLink variant="secondary" to={`sms:${number}?&body=${body}`} onClick={() => onOpened?.('sms')}>
        <MessageSquareText />
        SMS
      </ButtonLink>
      <Button variant="secondary" onClick={() => void copy()}>
        <Copy />
        {t('phone.copy')}
      </Button>
    </div>
  );
}
