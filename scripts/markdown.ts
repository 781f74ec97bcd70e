/** A Markdown list whose lines have at most 120 characters. */
export function bullets(entries: string[]): string {
  const linesOf = (entry: string): string[] => entry.match(/\S.{0,117}(?= |$)|\S+/g) ?? [];
  return entries.map((entry) => `- ${linesOf(entry).join('\n  ')}`).join('\n');
}
