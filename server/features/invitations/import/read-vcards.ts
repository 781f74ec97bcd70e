import ICAL from 'ical.js';
import { decode } from 'libqp';
import { maxGuests } from '#shared/limits';
import { ProblemError } from '#server/platform/problem';
import { type Table, toRow } from './table';

/** Android writes version 2.1, with bare parameters and quoted-printable lines that run on after an `=`. The parser knows neither. */
function asVersion3(text: string): string {
  const lines: string[] = [];
  let runsOn = false;
  for (const line of text.trim().split(/\r\n|[\r\n]/)) {
    const isQuoted: boolean = runsOn || /^[^:]*QUOTED-PRINTABLE/i.test(line);
    if (runsOn) lines.push(`${lines.pop()?.slice(0, -1)}${line}`);
    else if (/^[ \t]|:/.test(line))
      lines.push(line.replace(/^[^\s:][^:]*/, (head) => head.replace(/;(?=[\w-]+(?:;|$))/g, ';TYPE=')));
    runsOn = isQuoted && line.endsWith('=');
  }
  return lines.join('\r\n');
}

function textsOf(property: ICAL.Property | null): string[] {
  const values = [property?.jCal[3] as unknown].flat(2).filter((value) => typeof value === 'string');
  if (!/QUOTED-PRINTABLE/i.test(JSON.stringify(property?.jCal[1] ?? ''))) return values;
  const decoder = new TextDecoder(String(property?.getParameter('charset') ?? 'utf-8'));
  return values.map((value) => decoder.decode(decode(value)));
}

function cellsOf(card: ICAL.Component): string[] {
  const [surname = '', given = '', middle = ''] = textsOf(card.getFirstProperty('n'));
  const name = textsOf(card.getFirstProperty('fn'))[0] || `${given} ${middle} ${surname}`;
  const preferredFirst = (kind: string): string[] =>
    card
      .getAllProperties(kind)
      .toSorted(
        (a, b) =>
          Number(/pref/i.test(JSON.stringify(b.jCal[1]))) - Number(/pref/i.test(JSON.stringify(a.jCal[1]))),
      )
      .flatMap(textsOf);
  const [email = ''] = preferredFirst('email');
  return [
    name,
    email,
    ...preferredFirst('tel')
      .slice(0, 3)
      .map((phone) => phone.replace(/^tel:/i, '')),
  ];
}

/** Each contact is a row, numbered from 1. */
export function readVcardTable(text: string): Table {
  if ((text.match(/^BEGIN:VCARD/gim)?.length ?? 0) > maxGuests) throw new ProblemError('too_many_rows');
  try {
    const parsed = ICAL.parse(asVersion3(text)) as unknown[];
    const cards = (parsed[0] === 'vcard' ? [parsed] : parsed).map(
      (card) => new ICAL.Component(card as unknown[]),
    );
    const rows = cards.flatMap((card, index) => toRow(index + 1, cellsOf(card)));
    return {
      name: null,
      rows: [{ number: 0, cells: ['Full name', 'E-mail', 'Phone 1', 'Phone 2', 'Phone 3'] }, ...rows],
    };
  } catch {
    throw new ProblemError('file_unreadable');
  }
}
