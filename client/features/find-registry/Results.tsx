import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import type { FoundRegistry, RegistryQuery } from '#shared/contracts/search';
import { locales } from '#shared/languages';
import { foundOnAPage } from '#shared/limits';
import { paths } from '#shared/paths';
import { useLanguage } from '#client/lib/i18n/language';
import { useIsHydrated } from '#client/lib/served/served-page';
import { ButtonLink } from '#client/ui/Button';
import { Muted, Stack } from '#client/ui/Layout';
import { usePages } from '#client/lib/api/use-pages';
import { ShowMore } from '#client/ui/ShowMore';
import { ErrorState, Skeleton } from '#client/ui/States';
import { RegistryThumbnail } from '#client/entities/registry/RegistryIdentity';
import styles from './FindRegistry.module.css';
import { NothingFound } from './NothingFound';

/** The month is enough to tell namesakes apart. */
function Occasion({ registry: { type, eventDate } }: { registry: FoundRegistry }): ReactNode {
  const { t } = useTranslation();
  const locale = locales[useLanguage()];
  const when = eventDate
    ? new Date(eventDate).toLocaleDateString(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' })
    : t('dateUndecided');
  return (
    <Muted>
      {t(`eventType.${type}`)} · <span suppressHydrationWarning>{when}</span>
    </Muted>
  );
}

function Result({ registry }: { registry: FoundRegistry }): ReactNode {
  const { ownerName, ownerSurname, partnerName, partnerSurname } = registry;
  const partner = [partnerName, partnerSurname].filter(Boolean).join(' ');
  return (
    <li>
      <Link to={paths.registry(registry.slug)}>
        <RegistryThumbnail registry={registry} />
        <div className={styles.words}>
          <h3>{registry.name}</h3>
          <p>
            {ownerName} {ownerSurname} {partner && `& ${partner}`}
          </p>
          <Occasion registry={registry} />
          {registry.city && <Muted>{registry.city}</Muted>}
        </div>
        <ChevronRight />
      </Link>
    </li>
  );
}

function ResultList({ registries }: { registries: FoundRegistry[] }): ReactNode {
  return (
    <ul className={styles.results}>
      {registries.map((registry) => (
        <Result key={registry.id} registry={registry} />
      ))}
    </ul>
  );
}

export function Results({ query, onWiden }: { query: RegistryQuery; onWiden: () => void }): ReactNode {
  const { t } = useTranslation('search');
  const search = usePages('GET /registries', { query: { ...query, limit: foundOnAPage } });
  const isHydrated = useIsHydrated();
  const [address] = useSearchParams();
  const { data: registries, error, hasMore, mutate } = search;
  if (!registries)
    return error ? <ErrorState error={error} onRetry={mutate} /> : <Skeleton height="7rem" count={2} />;
  const near = search.first?.near ?? [];
  if (registries.length === 0)
    return (
      <NothingFound query={query} onWiden={onWiden}>
        {near.length > 0 && <ResultList registries={near} />}
      </NothingFound>
    );
  return (
    <Stack>
      <div role="status">
        <h2 suppressHydrationWarning>{t(hasMore ? 'first' : 'found', { count: registries.length })}</h2>
      </div>
      <ResultList registries={registries} />
      {isHydrated || !hasMore ? (
        <ShowMore of={search} label={t('more')} />
      ) : (
        <ButtonLink
          variant="secondary"
          to={`?${new URLSearchParams({ ...Object.fromEntries(address), cursor: search.first?.nextCursor ?? '' })}`}
        >
          {t('more')}
        </ButtonLink>
      )}
    </Stack>
  );
}
