import type { Home, NextStep } from '#shared/contracts/home';
import { sum } from '#shared/money';
import { defaultLanguage } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import { inSnapshot } from '#server/platform/db/open';
import type { Db } from '#server/platform/db/schema';
import type { Platform } from '#server/platform/platform';
import { directTotalsOf } from '../../direct-gifts/queries';
import { statementOf } from '../../gift-money/overview';
import { collectable } from '../../gift-money/rules';
import { countWaiting } from '../../invitations/reply-link/queries';
import { followsExchange, followsOrder } from '../../ledger/entry-types';
import { receivingOverview } from '../../receiving/overview';
import { listedItemsOf } from '../../registries/items/queries';
import { talliesOf } from '../../registries/items/tally-queries';
import { getRegistry, ownersOf } from '../../registries/queries';
import { isOpen } from '../../registries/rules';
import { countGifts } from '../queries';
import { giftSumsOf } from './queries';

const mostSteps = 4;

async function figuresOf(
  db: Db,
  registryId: string,
  now: string,
  directCents: number,
): Promise<Omit<Home, 'steps'>> {
  const tallies = await talliesOf(db, registryId, now);
  const sums = await giftSumsOf(db, registryId);
  const { paidCents, refundedCents, balanceCents, collectedCents, writtenOffCents } = statementOf([
    ...tallies.values(),
  ]);
  const exchangedCents = sum(sums.filter(followsExchange), (each) => each.amountCents);
  const productsCents = sum(sums.filter(followsOrder), (each) => each.unitsValueCents) - exchangedCents;
  const creditCents = paidCents - refundedCents;
  const collectableCents = collectable(tallies);
  return {
    given: { totalCents: productsCents + creditCents + directCents, productsCents, creditCents, directCents },
    credit: {
      collectableCents,
      withheldCents: Math.max(0, balanceCents) - collectableCents,
      collectedCents,
      refundedCents: writtenOffCents + Math.max(0, -balanceCents),
      exchangedCents,
    },
  };
}

export async function homeOf(ctx: Platform, registryId: string): Promise<Home> {
  const { db, clock } = ctx;
  const direct = await directTotalsOf(db, registryId);
  const figures = await inSnapshot(db, (snapshot) =>
    figuresOf(snapshot, registryId, timestamp(clock), direct.receivedCents),
  );
  const registry = await getRegistry(db, registryId);
  const { units, awaitingStaffUnits, automaticDeliveryOn } = await receivingOverview(
    ctx,
    registryId,
    defaultLanguage,
  );
  const gifts = await countGifts(db, registryId);
  const replies = await countWaiting(db, registryId);
  const unthanked = gifts.unthanked + direct.unthanked;
  const held = units.held - awaitingStaffUnits;
  const { collectableCents } = figures.credit;
  const takesGifts = isOpen(registry, clock.now());
  // Advice on setting up ends with the first gift, so that it does not nag those who chose otherwise.
  const isSettingUp = takesGifts && gifts.total + direct.gifts === 0;

  const steps: (NextStep | false)[] = [
    direct.toConfirm > 0 && { step: 'confirm', count: direct.toConfirm },
    replies > 0 && { step: 'replies', count: replies },
    takesGifts && (await listedItemsOf(db, registryId)).length === 0 && { step: 'addGifts' },
    held > 0 && { step: 'receive', count: held, dueOn: automaticDeliveryOn ?? undefined },
    collectableCents > 0 && { step: 'collect', amountCents: collectableCents },
    unthanked > 0 && { step: 'thank', count: unthanked },
    isSettingUp && !registry.photo_tag && { step: 'personalise' },
    isSettingUp && { step: 'share' },
    isSettingUp && (await ownersOf(db, registryId)).length === 1 && { step: 'invitePartner' },
  ];
  return { ...figures, steps: steps.filter((step) => step !== false).slice(0, mostSteps) };
}
