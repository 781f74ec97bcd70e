import { z } from 'zod';
import { languages } from '../languages';
import { limits, maxEventParts, maxTopics } from '../limits';
import { isTimeZone } from '../time-zones';
import { calendarDate, ifMatch, integer, line, ourId, paragraphs, reportIssue, withoutIban } from './fields';
import { operation } from './operation';

const texts = z
  .object({
    en: z.string(),
    el: z.string(),
    outdated: z
      .enum(languages)
      .optional()
      .describe(
        'The language that stayed as it was when the other changed. Its readers get the other until it is edited or confirmed.',
      ),
  })
  .describe('A text that is empty in one language is shown in the other.');
export type Texts = z.output<typeof texts>;

const isConfirmed = z.boolean().optional().describe('Both languages are right, so neither is `outdated`.');

const inBoth = (
  text: z.ZodString,
): z.ZodObject<{ en: z.ZodString; el: z.ZodString; isConfirmed: typeof isConfirmed }> =>
  z.object({ en: text, el: text, isConfirmed });
export type TextsInput = z.output<ReturnType<typeof inBoth>>;

const requireEither = (context: z.RefinementCtx, { en, el }: TextsInput, field: string): void =>
  reportIssue(context, en || el ? null : { code: 'required' }, [field]);

const clockTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/);

const timing = {
  dayOffset: integer(limits.dayOffset).describe(
    "Days after the registry's `eventDate`, with which it moves.",
  ),
  time: clockTime.nullable().describe('`HH:MM` in `timeZone`, or null for the whole day.'),
  endTime: clockTime.nullable().describe('On the next day if it is earlier than `time`.'),
};

const partInput = z
  .object({
    id: ourId
      .nullable()
      .optional()
      .describe(
        'Null for a new part. If left out, it is that of the saved part with the same name, or else the same place, time or position.',
      ),
    name: inBoth(line(limits.partName)),
    place: inBoth(line(limits.partPlace)),
    address: inBoth(line(limits.partAddress)),
    note: inBoth(paragraphs(limits.partNote)),
    ...timing,
    endTime: timing.endTime
      .optional()
      .describe('On the next day if it is earlier than `time`. If left out, the part keeps its length.'),
  })
  .superRefine(({ name, time, endTime }, context) => {
    requireEither(context, name, 'name');
    if (endTime && !time) reportIssue(context, { code: 'required' }, ['time']);
    if (endTime && endTime === time) reportIssue(context, { code: 'same_as_start' }, ['endTime']);
  })
  .describe('A text that is empty in one language is shown in the other.');
export type PartInput = z.output<typeof partInput>;

const partId = z.string().describe('It stays with the part, and is never given to another.');
const part = z.object({ id: partId, name: texts, place: texts, address: texts, note: texts, ...timing });
export type EventPart = z.output<typeof part>;

const topicInput = z
  .object({ title: inBoth(line(limits.topicTitle)), text: inBoth(paragraphs(limits.topicText)) })
  .superRefine(({ title, text }, context) => {
    requireEither(context, title, 'title');
    requireEither(context, text, 'text');
  });

const topic = z.object({ title: texts, text: texts });
export type Topic = z.output<typeof topic>;

const eventInput = z.object({
  parts: z.array(partInput).max(maxEventParts),
  timeZone: z
    .string()
    .max(60)
    .superRefine((name, context) => reportIssue(context, isTimeZone(name) ? null : { code: 'invalid' }))
    .describe('An IANA name, such as `Europe/Athens`.'),
  showOnList: z.boolean().describe('Whether visitors of the list see the parts. Invited guests always do.'),
  replyBy: calendarDate.nullable().describe('The last day, in `timeZone`, on which guests can answer.'),
  contact: line(limits.eventContact).describe("Whom guests can ask. If empty, the owners' names."),
  goodToKnow: z
    .array(topicInput)
    .max(maxTopics)
    .optional()
    .describe('Short sections for guests, such as how to get there. If left out, they stay as they are.'),
  showGoodToKnowOnList: z
    .boolean()
    .optional()
    .describe('Whether visitors of the list see them. If left out, it stays as it is.'),
});
export type EventInput = z.output<typeof eventInput>;

const eventFields = eventInput.extend({
  parts: z.array(part).max(maxEventParts).describe('In order of time.'),
  goodToKnow: z.array(topic),
  showGoodToKnowOnList: z.boolean(),
});
export type EventFields = z.output<typeof eventFields>;

const span = z
  .object({ text: z.string(), url: z.string().optional().describe('Always http or https.') })
  .meta({ id: 'Span', description: 'A stretch of plain text, or a link and the words to show for it.' });
export type Span = z.output<typeof span>;

export const programme = z
  .object({
    date: z.string().nullable(),
    parts: z.array(
      z.object({
        id: partId,
        name: z.string(),
        when: z.string().describe('The time, with the day if that is not `date`.'),
        place: z.string(),
        address: z.string(),
        note: z.string(),
        noteSpans: z.array(span),
        mapUrl: z.string().nullable(),
        hasPin: z
          .boolean()
          .describe("Whether `mapUrl` is the owners' own link, and not a search for the place."),
      }),
    ),
    goodToKnow: z.array(z.object({ title: z.string(), text: z.string(), spans: z.array(span) })),
    timeZone: z.string().nullable().describe('A line that names it, unless it is that of Greece.'),
    replyBy: z.string().nullable(),
    contact: z.string().nullable(),
  })
  .meta({ id: 'Programme', description: 'When and where, written out in one language.' });
export type Programme = z.output<typeof programme>;

const event = eventFields
  .extend({
    programmes: z.object({ en: programme, el: programme }),
    revision: z.string(),
    proposedReplyBy: calendarDate
      .nullable()
      .optional()
      .describe('With `movedFrom`: a deadline that suits the new date, unless the saved one does.'),
  })
  .meta({ id: 'Event' });
export type EventDetails = z.output<typeof event>;

export const eventOperations = {
  getEvent: operation('GET /registries/{id}/event', {
    summary: "The event's parts, its time zone and the reply deadline",
    access: 'owner',
    query: z.object({
      movedFrom: z
        .union([calendarDate, z.literal('undecided')])
        .optional()
        .describe("The registry's former `eventDate`, if that has just changed."),
    }),
    response: event,
  }),
  saveEvent: operation('PUT /registries/{id}/event', {
    summary: "Save the event's parts, its time zone and the reply deadline",
    access: 'owner',
    headers: ifMatch,
    body: withoutIban(eventInput),
    response: event,
    errors: ['edit_conflict'],
    example: {
      request: {
        parts: [
          {
            name: { en: 'Ceremony', el: 'Τελετή' },
            place: { en: '', el: 'Άγιος Νικόλαος' },
            address: { en: '', el: 'Οδός Δοκιμής 1, Νάξος' },
            note: { en: '', el: '' },
            dayOffset: 0,
            time: '18:30',
          },
        ],
        timeZone: 'Europe/Athens',
        showOnList: false,
        replyBy: '2035-05-15',
        contact: 'Ελένη, 690 000 0001',
      },
    },
  }),
  getProgramme: operation('GET /registries/{id}/programme', {
    summary: 'When and where, for visitors of the list; only what the owners show there',
    access: 'viewer',
    response: programme,
  }),
  getCalendar: operation('GET /registries/{id}/calendar', {
    summary: 'The same as an iCalendar file',
    access: 'viewer',
    download: 'text/calendar',
    errors: ['date_undecided'],
  }),
};
