import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuestDetails } from '#shared/contracts/guests';
import { Muted } from '#client/ui/Layout';

export function GuestFacts({ guest }: { guest: GuestDetails }): ReactNode {
  const { t } = useTranslation(['guests', 'sharing']);
  const contacts = [guest.email, guest.phone].filter(Boolean).join(' · ');
  return (
    <>
      {contacts && <Muted>{contacts}</Muted>}
      <Muted>
        {t('people', { count: guest.partySize })} · {t(`sharing:language.${guest.language}`)}
      </Muted>
    </>
  );
}
