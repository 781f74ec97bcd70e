import { greetingCardOperations as operations } from '#shared/contracts/greeting-cards';
import type { AppContext } from '#server/app-context';
import { type Route, route } from '#server/http/route';
import { openGreetingCard } from './service';

export function greetingCardRoutes(ctx: AppContext): Route[] {
  return [
    route(operations.getGreetingCard, ({ params, language }) =>
      openGreetingCard(ctx, params.token, language),
    ),
  ];
}
