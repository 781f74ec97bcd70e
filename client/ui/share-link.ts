/** Opens the device's share sheet. Where that is `unavailable`, the caller copies the link instead. */
export async function shareLink(title: string, url: string): Promise<'shared' | 'dismissed' | 'unavailable'> {
  try {
    await navigator.share({ title, url });
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'dismissed' : 'unavailable';
  }
}
