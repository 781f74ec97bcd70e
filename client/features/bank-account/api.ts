import type { NewBankAccount } from '#shared/contracts/bank-account';
import { request } from '#client/lib/api/request';
import { type ApiResponse, revalidating, useApi } from '#client/lib/api/use-api';

const route = 'GET /registries/{id}/bank-account';
const thenShow = revalidating(route, 'GET /registries/{id}');

export function useBankAccounts(id: string): ApiResponse<typeof route> {
  return useApi(route, { params: { id } }, { anyLanguage: true });
}

export async function proposeAccount(id: string, body: NewBankAccount): Promise<void> {
  await thenShow(request('PUT /registries/{id}/bank-account', { params: { id }, body }));
}

export async function confirmAccount(id: string, code: string): Promise<void> {
  await thenShow(request('POST /registries/{id}/bank-account/confirm', { params: { id }, body: { code } }));
}

export function dropAccount(id: string, which: '' | '/replacement' | '/unconfirmed'): Promise<void> {
  return thenShow(request(`DELETE /registries/{id}/bank-account${which}`, { params: { id } }));
}
