/** Something that the host must put right. Its message is one line that names the fix. */
export class HostError extends Error {}
