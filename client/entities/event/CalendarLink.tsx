import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardWords } from '#shared/card-words';
import { useLanguage } from '#client/lib/i18n/language';
import { ButtonLink } from '#client/ui/Button';

export function CalendarLink({ url }: { url: string }): ReactNode {
  const language = useLanguage();
  return (
    <ButtonLink variant="quiet" to={url} reloadDocument>
      <CalendarPlus />
      {cardWords[language].calendar}
    </ButtonLink>
  );
}
