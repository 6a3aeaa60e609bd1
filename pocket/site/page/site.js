// Several copies of the site may share a host, each under its own path and with its own ledger.

export const FOLDER = new URL(".", location.href);
export const STORAGE = `playledger ${FOLDER.pathname}`;
