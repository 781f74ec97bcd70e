import type { Questionnaire } from '#shared/contracts/answers';

export function questionnaireOf(
  { parts, questions }: Questionnaire,
  partIds: string[] | null,
): Questionnaire {
  const isAsked = (partId: string | null): boolean => !partId || !partIds || partIds.includes(partId);
  return {
    parts: parts.filter(({ id }) => isAsked(id)),
    questions: questions.filter(({ partId }) => isAsked(partId)),
  };
}
