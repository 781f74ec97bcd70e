import { useTranslation } from 'react-i18next';
import type { CompletionOffer } from '#shared/contracts/receiving';
import { useFormats } from '#client/lib/i18n/format';

/** The discount's terms, or what stands in its way. */
export function useDiscountText(discount: CompletionOffer['discount'] | undefined): string | undefined {
  const { t } = useTranslation('receiving');
  const { roundMoney } = useFormats();
  if (!discount) return undefined;
  const { percent, obstacle, maxValueCents, minReceivedCents } = discount;
  return t(`discount.${obstacle ?? 'offered'}`, {
    percent,
    max: roundMoney(maxValueCents),
    min: roundMoney(minReceivedCents),
  });
}
