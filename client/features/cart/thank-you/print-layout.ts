import type { GreetingCard } from '#shared/contracts/greeting-cards';
import { sum } from '#shared/money';

interface PrintLayout {
  /** Each gift has a line of its own. Otherwise they run on. */
  listsGifts: boolean;
  /** The wishes keep their line breaks. */
  keepsLines: boolean;
  /** It takes the whole sheet, and not a card's usual size. */
  isLong: boolean;
  typeMm: number;
}

const usualTypeMm = 4.2;
/** A card of this many letters fills the sheet at the usual size of type. */
const lettersOnSheet = 1300;
const lettersOnCard = 560;
const lettersInLine = 60;

/** CSS cannot shrink text to fit a sheet, so the room that it needs is estimated in letters. */
export function printLayoutOf({ hosts, registryName, gifts, giverName, wishes }: GreetingCard): PrintLayout {
  const wishLines = (wishes ?? '').split('\n').length;
  const listsGifts = gifts.length <= 6;
  const keepsLines = wishLines <= 16;
  const breaks = (listsGifts ? gifts.length : 0) + (keepsLines ? wishLines : 0);
  const letters =
    5 * hosts.length +
    [registryName, giverName, wishes].join('').length +
    sum(gifts, ({ name }) => name?.length ?? 0) +
    breaks * lettersInLine;
  const typeMm = usualTypeMm * Math.min(1, Math.sqrt(lettersOnSheet / letters));
  return { listsGifts, keepsLines, isLong: letters > lettersOnCard, typeMm };
}
