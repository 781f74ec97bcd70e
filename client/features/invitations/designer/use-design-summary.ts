import { useTranslation } from 'react-i18next';
import type { InvitationDesign } from '#shared/contracts/invitations';
import type { FieldSummary } from '#client/ui/ConflictNotice';
import { fontNames } from './font-names';
import { type DesignValues, valuesOf } from './use-design-edit';

/** Names a field and its value as the designer does. */
export function useDesignSummary(): (design: InvitationDesign, field: keyof DesignValues) => FieldSummary {
  const { t } = useTranslation('designer');
  return (design, field) => {
    const shown = {
      ...valuesOf(design),
      template: t(`template.${design.template}`),
      font: fontNames[design.font],
      align: t(`alignment.${design.align}`),
    };
    return { label: t(`field.${field}`), value: shown[field] };
  };
}
