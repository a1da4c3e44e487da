/** What first.js leaves for the page's modules. */
declare const alquerqueLanguage: {
  browsers: string;
  say(id: string, values?: Record<string, unknown>): string;
  follow(tag: string, chosen?: string): void;
};
