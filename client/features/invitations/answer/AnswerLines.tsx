import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire, Rsvp } from '#shared/contracts/answers';

/** What an answer says beyond how many are coming, as one paragraph for each thing. */
export function AnswerLines({
  rsvp,
  questionnaire,
}: {
  rsvp: Rsvp;
  questionnaire: Questionnaire;
}): ReactNode {
  const { t } = useTranslation('reply');
  const who = ({ partySize, children = 0 }: Pick<Rsvp, 'partySize' | 'children'>): string => {
    if (children === 0) return partySize > 0 ? t('people', { count: partySize }) : t('notComing');
    const kids = t('childCount', { count: children });
    return partySize > children ? `${t('adultCount', { count: partySize - children })}, ${kids}` : kids;
  };
  const parts = questionnaire.parts.map(({ id, name }) => {
    const count = rsvp.parts?.[id];
    return rsvp.parts && `${name}: ${count ? who(count) : t('noAnswer')}`;
  });
  const answers = questionnaire.questions.map(({ id, text, options }) => {
    const { choices = {}, text: written } = rsvp.answers?.[id] ?? {};
    const chosen = options.flatMap((option) =>
      choices[option.id] ? `${option.text} × ${choices[option.id]}` : [],
    );
    const said = written ?? chosen.join(', ');
    return said && `${/[?;:\u037e]$/.test(text) ? text : `${text}:`} ${said}`;
  });
  return [
    !rsvp.parts && rsvp.children && who(rsvp),
    ...parts,
    ...answers,
    rsvp.diet && `${t('dietShort')}: ${rsvp.diet}`,
    rsvp.note,
  ].map((line, index) => (line ? <p key={index}>{line}</p> : null));
}
