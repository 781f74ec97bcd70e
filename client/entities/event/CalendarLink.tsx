import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { cardWords } from '#shared/card-words';
import { facadeBase } from '#shared/facade';
import { useLanguage } from '#client/lib/i18n/language';
import { ButtonLink } from '#client/ui/Button';

/** `path` is the registry or the invitation on the facade. */
export function CalendarLink({ path }: { path: string }): ReactNode {
  const language = useLanguage();
  return (
    <ButtonLink variant="quiet" to={`${facadeBase}${path}/calendar?lang=${language}`} reloadDocument>
      <CalendarPlus />
      {cardWords[language].calendar}
    </ButtonLink>
  );
}
