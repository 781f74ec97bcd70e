import type { z } from 'zod';
import type { FieldError, FieldIssue } from '#shared/error-codes';
import { ProblemError } from '../platform/problem';

const maxReportedErrors = 50;

function fieldIssueOf(issue: z.core.$ZodIssue): FieldIssue {
  if (issue.code === 'custom' && issue.params) return issue.params as FieldIssue;
  if (issue.input === undefined || issue.input === null || issue.input === '') return { code: 'required' };
  if (issue.code === 'too_small') {
    return {
      code: typeof issue.input === 'number' ? 'too_small' : 'too_short',
      limit: Number(issue.minimum),
    };
  }
  if (issue.code === 'too_big') {
    return { code: typeof issue.input === 'number' ? 'too_big' : 'too_long', limit: Number(issue.maximum) };
  }
  return { code: 'invalid' };
}

/** Reports one error a field. */
export function validate(schema: z.ZodType | undefined, input: unknown): unknown {
  if (!schema) return undefined;
  const parsed = schema.safeParse(input, { reportInput: true });
  if (parsed.success) return parsed.data;
  const errors = new Map<string, FieldError>();
  for (const issue of parsed.error.issues.slice(0, maxReportedErrors)) {
    const field = issue.path.join('.');
    if (!errors.has(field)) errors.set(field, { field, ...fieldIssueOf(issue) });
  }
  throw new ProblemError('invalid_input', { errors: [...errors.values()] });
}
