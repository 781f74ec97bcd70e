import { digest } from './ids';
import { ProblemError } from './problem';

export function revisionOf(editable: unknown): string {
  return digest(JSON.stringify(editable)).slice(0, 16);
}

export function requireRevision(ifMatch: string | undefined, revision: string): void {
  if (ifMatch === undefined) return;
  const tags = ifMatch.split(',').map((tag) => tag.trim().replace(/^W\/|"/g, ''));
  if (!tags.includes('*') && !tags.includes(revision)) throw new ProblemError('edit_conflict');
}
