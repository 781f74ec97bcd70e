import { useTranslation } from 'react-i18next';
import type { EventDetails } from '#shared/contracts/event';
import { otherLanguage } from '#shared/languages';
import { useConfirm } from '#client/ui/confirm';
import { Muted, Stack } from '#client/ui/Layout';
import { saveEvent } from '#client/entities/event/api';
import styles from './Event.module.css';
import { fieldsOf, textsOf, valuesOf } from './values';

/** For after a save that changed texts in one language only: asks whether the other is still right. */
export function useOutdatedQuestion(
  registryId: string,
): (before: EventDetails, saved: EventDetails) => Promise<void> {
  const { t } = useTranslation('designer');
  const confirm = useConfirm();
  return async (before, saved) => {
    const known = textsOf(before).map(({ text }) => JSON.stringify(text));
    const doubts = textsOf(saved).flatMap(({ path, text }) =>
      text.outdated && !known.includes(JSON.stringify(text)) ? [{ path, text, language: text.outdated }] : [],
    );
    const [first] = doubts;
    if (!first) return;
    const isRight = await confirm({
      title: t(
        `event.outdated.title.${doubts.every(({ language }) => language === first.language) ? first.language : 'both'}`,
      ),
      action: t('event.outdated.yes'),
      cancelLabel: t('event.outdated.no'),
      message: (
        <Stack gap={3} className={styles.question}>
          {doubts.map(({ path, text, language }) => (
            <p key={path}>
              {t('event.outdated.new')}:{' '}
              <strong lang={otherLanguage(language)}>{text[otherLanguage(language)]}</strong>
              <br />
              {t('event.outdated.old')}: <strong lang={language}>{text[language]}</strong>
            </p>
          ))}
          <Muted>{t('event.outdated.text')}</Muted>
        </Stack>
      ),
    });
    if (!isRight) return;
    const values = valuesOf(saved);
    for (const { path } of doubts) values[`${path}.isConfirmed`] = true;
    await saveEvent(registryId, fieldsOf(values, saved), saved.revision);
  };
}
