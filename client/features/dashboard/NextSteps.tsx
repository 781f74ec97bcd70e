import {
  Camera,
  CheckCheck,
  ChevronRight,
  Gift,
  type LucideIcon,
  PenLine,
  Send,
  Truck,
  UsersRound,
  Wallet,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { NextStep } from '#shared/contracts/home';
import { type OwnerPage, paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { Section } from '#client/ui/Section';
import styles from './NextSteps.module.css';

const views: Record<NextStep['step'], { icon: LucideIcon; page: OwnerPage | 'catalogue' }> = {
  confirm: { icon: CheckCheck, page: 'gifts' },
  replies: { icon: UsersRound, page: 'guests' },
  addGifts: { icon: Gift, page: 'catalogue' },
  receive: { icon: Truck, page: 'gifts' },
  collect: { icon: Wallet, page: 'giftCards' },
  thank: { icon: PenLine, page: 'thanks' },
  personalise: { icon: Camera, page: 'eventSettings' },
  share: { icon: Send, page: 'share' },
  invitePartner: { icon: UsersRound, page: 'owners' },
};

export function NextSteps({ registryId, steps }: { registryId: string; steps: NextStep[] }): ReactNode {
  const { t } = useTranslation('dashboard');
  const { money, date } = useFormats();
  if (steps.length === 0) return null;
  return (
    <Section title={t('next.title')}>
      <ol className={styles.steps}>
        {steps.map(({ step, count = 0, amountCents = 0, dueOn }) => {
          const { icon: Icon, page } = views[step];
          return (
            <li key={step}>
              <Link
                to={page === 'catalogue' ? paths.addProducts(registryId) : paths.ownerPage(page, registryId)}
              >
                <span className={styles.icon}>
                  <Icon />
                </span>
                <span>
                  <strong>{t(`next.${step}.title`, { count, amount: money(amountCents) })}</strong>{' '}
                  {dueOn ? t('next.automatic', { date: date(dueOn) }) : t(`next.${step}.text`)}
                </span>
                <ChevronRight />
              </Link>
            </li>
          );
        })}
      </ol>
    </Section>
  );
}
