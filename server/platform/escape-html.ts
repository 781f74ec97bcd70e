export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function escapeParagraphs(text: string): string {
  return escapeHtml(text).replaceAll('\n', '<br>');
}
