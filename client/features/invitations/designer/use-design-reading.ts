import { useTranslation } from 'react-i18next';
import type { InvitationDesign } from '#shared/contracts/invitations';
import type { FieldReading } from '#client/ui/ConflictNotice';
import { fontNames } from './font-names';
import { type DesignValues, valuesOf } from './use-design-edit';

/** Names a field and its value as the designer does. */
export function useDesignReading(): (design: InvitationDesign, field: keyof DesignValues) => FieldReading {
  const { t } = useTranslation('designer');
  return (design, field) => {
    const shown = {
      ...valuesOf(design),
      font: fontNames[design.font],
      align: t(`alignment.${design.align}`),
    };
    return { label: t(`field.${field}`), value: shown[field] };
  };
}
