export const facadeBase = '/api/v1';
export const embedBase = '/embed';
export const embedScripts = { host: '/embed.js', frame: '/embed-frame.js' } as const;

export const workbookType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
