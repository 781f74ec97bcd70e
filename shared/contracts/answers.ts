import { z } from 'zod';
import { limits, maxQuestionOptions, maxQuestions } from '../limits';
import { clearable, ifMatch, integer, line, ourId, paragraphs, reportIssue, withoutIban } from './fields';
import { operation } from './operation';

const headcount = integer(limits.headcount);

const questionAnswers = z
  .record(
    ourId,
    z.object({
      choices: z
        .record(ourId, headcount)
        .optional()
        .describe("How many people chose each option, by the option's id."),
      text: line(limits.writtenAnswer).optional().describe('For a question without options.'),
    }),
  )
  .describe("By the question's id.");
export type QuestionAnswers = z.output<typeof questionAnswers>;

export const answer = z.object({
  attending: z.boolean(),
  partySize: headcount.optional().describe('At most the number invited, which is the default.'),
  children: headcount
    .optional()
    .describe("How many of `partySize` are children. By default the party's adults are counted first."),
  parts: z
    .record(ourId, z.object({ partySize: headcount, children: headcount.optional() }))
    .optional()
    .describe(
      "Instead of those two: who comes to each part, by the part's id. Without it the answer is for every part.",
    ),
  answers: questionAnswers.optional(),
  note: clearable(paragraphs(limits.wishes)),
  diet: clearable(line(limits.diet)),
  revision: z
    .string()
    .max(100)
    .optional()
    .describe("The invitation's `revision`, which tells what time and place the guest saw."),
});
export type RsvpAnswer = z.output<typeof answer>;

export const rsvp = z
  .object({
    attending: z.boolean(),
    partySize: z.int().describe('With several parts, the most that come to any of them.'),
    children: z.int().optional().describe('How many of `partySize` are children, if any.'),
    parts: z
      .record(z.string(), z.object({ partySize: z.int(), children: z.int() }))
      .optional()
      .describe(
        'For an event of several parts, unless it is a no to them all. A part that is missing has no answer yet.',
      ),
    answers: questionAnswers.optional(),
    note: z.string().nullable(),
    diet: z.string().optional(),
    recordedByOwner: z.literal(true).optional(),
  })
  .meta({ id: 'Rsvp' });
export type Rsvp = z.output<typeof rsvp>;

export const askedPart = z.object({ id: z.string(), name: z.string() });
export const askedOption = z.object({ id: z.string(), text: z.string() });
export const askedQuestion = askedOption.extend({
  partId: z.string().nullable(),
  options: z.array(askedOption),
});

export const questionnaire = z
  .object({ parts: z.array(askedPart), questions: z.array(askedQuestion) })
  .meta({ id: 'Questionnaire', description: 'What a guest is asked, in one language.' });
export type Questionnaire = z.output<typeof questionnaire>;

const worded = (text: z.ZodString): z.ZodObject<{ en: z.ZodString; el: z.ZodString }> =>
  z
    .object({ en: text, el: text })
    .superRefine(({ en, el }, context) => reportIssue(context, en || el ? null : { code: 'required' }))
    .describe('A text that is empty in one language is shown in the other.');

const keptId = ourId.optional().describe('Answers hang on it, so send it back. Leave it out for a new one.');
const newOption = z.object({ id: keptId, text: worded(line(limits.questionOption)) });
const newQuestion = z.object({
  id: keptId,
  text: worded(line(limits.question)),
  partId: ourId.nullable().default(null).describe('Only those who come to this part are asked.'),
  options: z
    .array(newOption)
    .max(maxQuestionOptions)
    .default([])
    .describe('With none, guests write their answer.'),
});
export type NewQuestion = z.output<typeof newQuestion>;

const inBoth = z.object({ en: z.string(), el: z.string() });
const option = z.object({ id: z.string(), text: inBoth });
const question = option.extend({ partId: z.string().nullable(), options: z.array(option) });
export type Question = z.output<typeof question>;

const questions = z.object({ questions: z.array(question), revision: z.string() }).meta({ id: 'Questions' });
export type Questions = z.output<typeof questions>;

export const questionOperations = {
  getQuestions: operation('GET /registries/{id}/questions', {
    summary: 'What guests are asked when they say yes',
    access: 'owner',
    response: questions,
  }),
  saveQuestions: operation('PUT /registries/{id}/questions', {
    summary: 'Save up to three questions',
    access: 'owner',
    headers: ifMatch,
    body: withoutIban(z.object({ questions: z.array(newQuestion).max(maxQuestions) })),
    response: questions,
    errors: ['edit_conflict'],
    example: {
      request: {
        questions: [
          {
            text: { en: 'Main course', el: 'Κυρίως πιάτο' },
            options: [{ text: { en: 'Meat', el: 'Κρέας' } }, { text: { en: 'Fish', el: 'Ψάρι' } }],
          },
        ],
      },
    },
  }),
};
