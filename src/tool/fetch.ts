/** The one way out to the network. */
export type Fetch = (url: URL) => Promise<unknown>;
