// Plain http has no storage manager.

/** Whether the browser has promised not to clear the log when it runs short of room. */
export const isPersistent = async (): Promise<boolean> => (await navigator.storage?.persisted()) ?? false;

/** Firefox puts the question to the player, so ask only once there is something to lose. */
export const askToPersist = async (): Promise<boolean> => (await navigator.storage?.persist()) ?? false;
