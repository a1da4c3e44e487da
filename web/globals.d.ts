/** The global that language.js defines for the page's modules. */
declare const alquerqueLanguage: {
  browserLanguage: string;
  translate(id: string, values?: Record<string, unknown>): string;
  setLanguage(tag: string, chosen?: string): void;
};

/** The global that loading-picture.js defines. */
declare const alquerqueLoadingPicture: {
  set(json: string): void;
};
