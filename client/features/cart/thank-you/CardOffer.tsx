import { Link2, Printer, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GreetingCard } from '#shared/contracts/greeting-cards';
import { useIsHydrated } from '#client/lib/served/served-page';
import { Button, ButtonLink } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { Card, Cluster, Muted, Stack } from '#client/ui/Layout';
import { shareLink } from '#client/ui/share-link';
import { toast } from '#client/ui/toast';
import styles from './ThankYou.module.css';

interface Props {
  card: GreetingCard;
  heading: 'h1' | 'h2';
}

/** The giver sends the link from their own device, so the site mails nobody for them. */
export function CardOffer({ card, heading: Heading }: Props): ReactNode {
  const { t } = useTranslation('cart');
  const isHydrated = useIsHydrated();
  const canShare = isHydrated && 'share' in navigator;

  const send = async (): Promise<void> => {
    if ((await shareLink(t('greeting.title'), card.url)) !== 'unavailable') return;
    if (await copyText(card.url, t('greeting.copy'))) toast(t('greeting.copied'));
  };

  return (
    <Card>
      <Stack gap={3}>
        <Heading>{t('greeting.yours')}</Heading>
        <p>{t(isHydrated ? 'greeting.offer' : 'greeting.byHand')}</p>
        {isHydrated ? (
          <Cluster gap={2} className={styles.ways}>
            <Button onClick={() => window.print()}>
              <Printer />
              {t('greeting.print')}
            </Button>
            <Button variant="secondary" onClick={() => void send()}>
              {canShare ? <Send /> : <Link2 />}
              {t(canShare ? 'greeting.send' : 'greeting.copy')}
            </Button>
          </Cluster>
        ) : (
          <ButtonLink reloadDocument to={card.url}>
            {t('greeting.open')}
          </ButtonLink>
        )}
        <Muted>{t('greeting.whoSees')}</Muted>
      </Stack>
    </Card>
  );
}
