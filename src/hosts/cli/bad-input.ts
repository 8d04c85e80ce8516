/** A mistake in what the command line was given. It is printed alone, and the exit status is 2. */
export class BadInput extends Error {}
