import { z } from 'zod';
import { limits, maxEventParts } from '../limits';
import { isTimeZone } from '../time-zones';
import { calendarDate, ifMatch, integer, line, ourId, paragraphs, reportIssue, withoutIban } from './fields';
import { operation } from './operation';

const inBoth = (text: z.ZodString): z.ZodObject<{ en: z.ZodString; el: z.ZodString }> =>
  z.object({ en: text, el: text });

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
    dayOffset: integer(limits.dayOffset).describe(
      "Days after the registry's `eventDate`, with which it moves.",
    ),
    time: z
      .string()
      .regex(/^([01]\d|2[0-3]):[0-5]\d$/)
      .nullable()
      .describe('`HH:MM` in `timeZone`, or null for the whole day.'),
  })
  .superRefine(({ name }, context) =>
    reportIssue(context, name.en || name.el ? null : { code: 'required' }, ['name']),
  )
  .describe('A text that is empty in one language is shown in the other.');
export type PartInput = z.output<typeof partInput>;

const partId = z.string().describe('It stays with the part, and is never given to another.');
const part = partInput.safeExtend({ id: partId });
export type EventPart = z.output<typeof part>;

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
});
export type EventInput = z.output<typeof eventInput>;

const eventFields = eventInput.extend({ parts: z.array(part).max(maxEventParts) });
export type EventFields = z.output<typeof eventFields>;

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
        mapUrl: z.string().nullable(),
      }),
    ),
    timeZone: z.string().nullable().describe('A line that names it, unless it is that of Greece.'),
    replyBy: z.string().nullable(),
    contact: z.string().nullable(),
  })
  .meta({ id: 'Programme', description: 'When and where, written out in one language.' });
export type Programme = z.output<typeof programme>;

const event = eventFields
  .extend({ programmes: z.object({ en: programme, el: programme }), revision: z.string() })
  .meta({ id: 'Event' });
export type EventDetails = z.output<typeof event>;

export const eventOperations = {
  getEvent: operation('GET /registries/{id}/event', {
    summary: "The event's parts, its time zone and the reply deadline",
    access: 'owner',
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
    summary: 'When and where, for visitors of the list; without parts unless the owners show them',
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
