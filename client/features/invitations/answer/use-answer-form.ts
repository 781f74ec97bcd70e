import type { Questionnaire, Rsvp, RsvpAnswer } from '#shared/contracts/answers';
import type { FieldIssue } from '#shared/error-codes';
import { limits } from '#shared/limits';
import { answerIn } from '#shared/rules/answer-form';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import type { Attempt } from '#client/lib/api/request';
import { type Form, useForm, useValues } from '#client/lib/form/use-form';
import { useServedForm } from '#client/lib/served/use-served-form';

type AnswerValues = Record<string, string>;

export interface Asking {
  questionnaire: Questionnaire;
  /** Null for the reply link, which does not know who is answering. */
  party: { partySize: number; children: number } | null;
  rsvp: Rsvp | null;
  revision?: string;
}

/** `values` has an entry for each field that is asked, and for no other. */
export interface AnswerForm extends Form<AnswerValues> {
  asking: Asking;
  most: number;
}

const mostInOneReply = 20;

function headcountValues({ questionnaire: { parts }, party, rsvp }: Asking): AnswerValues {
  const yes = rsvp?.attending ? rsvp : null;
  const asksForChildren = !party || party.children > 0 || Boolean(yes?.children);
  const fieldsOf = (path: string, count: { partySize: number; children?: number } | null): AnswerValues => ({
    [`${path}partySize`]: count ? String(count.partySize - (count.children ?? 0)) : '',
    ...(asksForChildren && { [`${path}children`]: String(count?.children ?? 0) }),
  });
  if (parts.length < 2) return party?.partySize === 1 ? {} : fieldsOf('', yes ?? party);
  return Object.fromEntries(
    parts.flatMap(({ id }) => Object.entries(fieldsOf(`parts.${id}.`, yes?.parts?.[id] ?? party))),
  );
}

function questionValues({ questionnaire, party, rsvp }: Asking): AnswerValues {
  const fields = questionnaire.questions.flatMap(({ id, options }): [string, string][] => {
    const { text = '', choices = {} } = rsvp?.answers?.[id] ?? {};
    if (options.length === 0) return [[`answers.${id}.text`, text]];
    if (party?.partySize === 1) return [[`answers.${id}.choice`, Object.keys(choices)[0] ?? '']];
    return options.map((option) => [`answers.${id}.choices.${option.id}`, String(choices[option.id] ?? 0)]);
  });
  return Object.fromEntries(fields);
}

function issueOf(name: string, value: string, isComing: boolean): FieldIssue | null {
  if (name === 'name') return checkLength(tidyLine(value), limits.guestName);
  if (name === 'note') return checkLength(tidyParagraphs(value), limits.wishes);
  if (name === 'attending' || (isComing && name.endsWith('partySize')))
    return value ? null : { code: 'required' };
  if (!isComing) return null;
  if (name === 'diet') return checkLength(tidyLine(value), limits.diet);
  return name.endsWith('.text') ? checkLength(tidyLine(value), limits.writtenAnswer) : null;
}

/** One form for a personal link, for the reply link and for an answer that an owner records. */
export function useAnswerForm(
  asking: Asking,
  send: (answer: RsvpAnswer, values: AnswerValues, attempt: Attempt) => Promise<void>,
): AnswerForm {
  const { party, rsvp, revision } = asking;
  const { values: sent, refusal } = useServedForm();
  const [typed, change] = useValues<AnswerValues>({});
  const most = party?.partySize ?? mostInOneReply;
  const initial = {
    ...(!party && { name: '', contact: '' }),
    attending: rsvp ? String(rsvp.attending) : '',
    ...headcountValues(asking),
    ...questionValues(asking),
    diet: rsvp?.diet ?? '',
    note: rsvp?.note ?? '',
  };
  const fields = Object.entries(initial).map(([name, first]): [string, string] => {
    const value = typed[name] ?? sent[name] ?? first;
    // The party may have been made smaller while the form was open.
    return [
      name,
      /partySize$|children$|\.choices\./.test(name) && Number(value) > most ? String(most) : value,
    ];
  });
  const values = Object.fromEntries(fields);
  const refused = Object.keys(typed).length === 0 ? (refusal?.problem?.errors ?? []) : [];
  const form = useForm({
    values,
    onChange: change,
    wasSent: refusal !== null,
    errorContexts: Object.fromEntries(
      fields.flatMap(([name]) =>
        /^attending$|partySize$/.test(name) ? [[name, name === 'attending' ? 'choice' : 'people']] : [],
      ),
    ),
    errors: Object.fromEntries(
      fields.map(([name, value]) => [
        name,
        issueOf(name, value, values.attending === 'true') ?? refused.find(({ field }) => field === name),
      ]),
    ),
    onSubmit: (attempt) => send(answerIn({ ...values, revision }), values, attempt),
  });
  return { ...form, asking, most };
}
