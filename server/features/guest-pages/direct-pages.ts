import { directGiftOperations as operations } from '#shared/contracts/direct-gifts';
import { pagePatterns } from '#shared/paths';
import type { AppContext } from '#server/app-context';
import type { GuestPage } from '#server/http/pages/served/page';
import type { Content } from '../content/content';
import { openPromise, takePromiseBack } from '../direct-gifts/promises';
import { openTransfer } from '../direct-gifts/transfers';
import { renderInFrame, unlisted } from './frame';

const namespaces = ['give', 'cart', 'errors'];

export function promisePage(ctx: AppContext, content: Content): GuestPage {
  return {
    path: pagePatterns.promise,
    isNeverStored: true,
    form: {
      async submit({ params, address }) {
        await takePromiseBack(ctx, params.token ?? '');
        return { location: address };
      },
    },
    render: async (call, form) =>
      renderInFrame(ctx, content, call, {
        facts: unlisted,
        answers: {
          'POST /promises/{token}/open': operations.openPromise.response.parse(
            await openPromise(ctx, call.params.token ?? '', call.caller.hostPage),
          ),
        },
        form,
        source: 'features/cart/give/PromisePage.tsx',
        namespaces,
      }),
  };
}

export function transferPage(ctx: AppContext, content: Content): GuestPage {
  return {
    path: pagePatterns.transfer,
    isNeverStored: true,
    render: async (call) =>
      renderInFrame(ctx, content, call, {
        facts: unlisted,
        answers: {
          'GET /transfers/{token}': operations.getTransfer.response.parse(
            await openTransfer(ctx, call.params.token ?? '', call.caller.hostPage),
          ),
        },
        source: 'features/cart/give/TransferPage.tsx',
        namespaces,
      }),
  };
}
