// PixiJS reads the user agent as it is imported, and Node has a `navigator` only from version 21.
globalThis.navigator ??= { userAgent: 'Node.js' };
