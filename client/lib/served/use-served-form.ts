import type { ServedForm } from '#shared/served-page';
import { ApiError } from '../api/api-error';
import { useServedPage } from './served-page';

/** The page's form as the server filled it in, and why the server sent it back if it did. */
export function useServedForm(): Omit<ServedForm, 'problem'> & { refusal: ApiError | null } {
  const { values = {}, problem, caution } = useServedPage()?.form ?? {};
  return { values, caution, refusal: problem ? new ApiError(problem) : null };
}
