import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { useFormats } from '#client/lib/i18n/format';
import type { FieldSummary } from '#client/ui/ConflictNotice';
import type { RegistryFields } from './api';

/** A registry's field as the forms name and show it. */
export function useFieldSummary(): (registry: Registry, field: keyof RegistryFields) => FieldSummary {
  const { t } = useTranslation(['wizard', 'settings', 'common']);
  const { date } = useFormats();
  return (registry, field) => {
    const { type, eventDate, endDate, privacy, delivery } = registry;
    switch (field) {
      case 'type':
        return { label: t('event.type'), value: t(`common:eventType.${type}`) };
      case 'eventDate':
        return { label: t('event.date'), value: eventDate ? date(eventDate) : t('event.undecided') };
      case 'endDate':
        return { label: t('settings:endDate.label'), value: endDate && date(endDate) };
      case 'guestCount':
        return { label: t('event.guestCount'), value: registry.guestCount };
      case 'welcomeText':
        return { label: t('settings:welcome.label'), value: registry.welcomeText };
      case 'welcomeTranslation':
        return { label: t('settings:welcome.translation'), value: registry.welcomeTranslation };
      case 'slug':
        return { label: t('settings:url.label'), value: registry.slug };
      case 'privacy':
        return { label: t('privacy.title'), value: t(`common:privacy.${privacy}`) };
      case 'searchable':
        return { label: t('privacy.searchable'), value: registry.searchable };
      case 'delivery':
        return { label: t('delivery.title'), value: delivery && t(`delivery.${delivery}.label`) };
      case 'homeAddress':
      case 'giftsAddress':
      case 'equipmentAddress': {
        const place = registry[field];
        const parts = place && [
          place.address,
          place.zip,
          place.city,
          place.region,
          place.country,
          place.phone,
        ];
        return { label: t(`address.${field}`), value: parts?.filter(Boolean).join(', ') };
      }
      default:
        return { label: t(`names.${field}`), value: registry[field] };
    }
  };
}
