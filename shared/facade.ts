export const facadeBase = '/api/v1';
export const embedBase = '/embed';

export const workbookType = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
