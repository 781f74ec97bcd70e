import type { RsvpAnswer } from '../contracts/answers';
import type { FormValues } from '../served-page';

type Headcount = Pick<RsvpAnswer, 'partySize' | 'children'>;

/** A form that asks for children has only the adults in its `partySize`. */
function headcountIn(values: FormValues, path: string): Headcount {
  const [adults, children] = [values[`${path}partySize`], values[`${path}children`]];
  if (!adults) return {};
  return children
    ? { partySize: Number(adults) + Number(children), children: Number(children) }
    : { partySize: Number(adults) };
}

/** The reply form as the facade takes it, whether a script sends it or the browser does. Fields are named by their paths. */
export function answerIn(values: FormValues): RsvpAnswer {
  const { note, diet, revision } = values;
  if (values.attending !== 'true') return { attending: false, note, revision };
  const parts = new Map<string, Headcount & { partySize: number }>();
  const answers = new Map<string, NonNullable<RsvpAnswer['answers']>[string]>();
  for (const [name, value] of Object.entries(values)) {
    const [group, id = '', field, optionId = ''] = name.split('.');
    if (!value) continue;
    if (group === 'parts' && field === 'partySize')
      parts.set(id, { partySize: 0, ...headcountIn(values, `parts.${id}.`) });
    if (group !== 'answers') continue;
    if (field === 'text') answers.set(id, { text: value });
    if (field === 'choice') answers.set(id, { choices: { [value]: 1 } });
    if (field === 'choices')
      answers.set(id, { choices: { ...answers.get(id)?.choices, [optionId]: Number(value) } });
  }
  return {
    attending: true,
    ...headcountIn(values, ''),
    parts: Object.fromEntries(parts),
    answers: Object.fromEntries(answers),
    note,
    diet,
    revision,
  };
}
