import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Texts } from '#shared/contracts/event';
import { maxTopics } from '#shared/limits';
import type { RegistryType } from '#shared/vocabulary';
import type { Form } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { Button, IconButton } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Cluster, Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import styles from './Event.module.css';
import { InBothLanguages } from './InBothLanguages';
import { topicTitles } from './suggestions';
import { type EventValues, noText, type TopicDraft, type TopicText } from './values';

interface Props {
  form: Form<EventValues>;
  topics: TopicDraft[];
  type: RegistryType;
  onChange: (topics: TopicDraft[]) => void;
}

export function GoodToKnowSection({ form, topics, type, onChange }: Props): ReactNode {
  const { t } = useTranslation('designer');
  const language = useLanguage();
  const isUnused = ({ en, el }: Texts): boolean =>
    !topics.some(({ title }) => title.en === en || title.el === el);

  return (
    <Section title={t('event.goodToKnow.title')} note={t('event.goodToKnow.note')}>
      {topics.map((topic, index) => {
        const { title } = topic;
        const heading =
          title[language] || title.el || title.en || t('event.goodToKnow.topic', { number: index + 1 });
        return (
          <Stack key={index} gap={2} role="group" aria-label={heading} className={styles.topic}>
            <Cluster>
              <h3>{heading}</h3>
              <IconButton
                icon={Trash2}
                label={`${t('event.remove')}: ${heading}`}
                onClick={() => onChange(topics.filter((other) => other !== topic))}
              />
            </Cluster>
            <InBothLanguages<TopicText>
              form={form}
              names={['title', 'text']}
              place={(name) => ({ path: `goodToKnow.${index}.${name}`, name, text: topic[name] })}
            >
              {(field) => (
                <Stack>
                  {field('title')}
                  {field('text', { rows: 4 })}
                </Stack>
              )}
            </InBothLanguages>
          </Stack>
        );
      })}
      {topics.length < maxTopics && (
        <Cluster gap={2}>
          {[...topicTitles(type).filter(isUnused), noText].map((title) => (
            <Button
              key={title.en}
              variant="secondary"
              onClick={() => onChange([...topics, { title, text: noText }])}
            >
              <Plus />
              {title[language] || t('event.goodToKnow.other')}
            </Button>
          ))}
        </Cluster>
      )}
      {topics.length > 0 && (
        <Checkbox
          {...form.bind('showGoodToKnowOnList')}
          label={t('event.goodToKnow.showOnList')}
          hint={t('event.showOnListHint')}
        />
      )}
    </Section>
  );
}
