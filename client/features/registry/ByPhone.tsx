import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { useSite } from '#client/lib/api/site';
import { PhoneLink } from '#client/ui/ContactDetails';
import styles from './ByPhone.module.css';

/** The number to call about a gift, if the shop has one and the list is open. */
export function useGivingPhone({ status }: Registry): string | null | undefined {
  const phone = useSite()?.contact.phone;
  return status === 'open' ? phone : null;
}

export function ByPhone({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('registry');
  const phone = useGivingPhone(registry);
  if (!phone) return null;
  return (
    <section id="by-phone" className={styles.panel}>
      <h2>{t('byPhone.title')}</h2>
      <p>{t('byPhone.text', { number: registry.listNumber })}</p>
      <PhoneLink phone={phone} />
    </section>
  );
}
