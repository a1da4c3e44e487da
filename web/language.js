// Chooses the page's language before the first paint. This file is inlined into index.html, and is written in ES5 so
// that it can tell an old browser that the other scripts will not run.

var alquerqueLanguage = (function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {Record<string, { direction: string, words: Record<string, string> }>} */
  var languages = JSON.parse(element("languages").textContent || "");
  /** The settings are in IndexedDB, which is too slow for the first paint, so the language is copied to this localStorage key. */
  var KEY = "alquerque language";
  var currentTag = "en";

  /** @param {readonly (string | null)[]} tags */
  function bestFor(tags) {
    for (var index = 0; index < 2 * tags.length; index++) {
      var whole = String(tags[index >> 1]).toLowerCase();
      for (var tag in languages) {
        if (tag.toLowerCase() === (index % 2 ? whole.split("-")[0] : whole)) return tag;
      }
    }
    return "en";
  }

  /**
   * @param {string} id A key of the language's page.json.
   * @param {Record<string, unknown>} [values]
   */
  function translate(id, values) {
    return languages[currentTag].words[id].replace(/\{(\w+)\}/g, function (_, name) {
      return String(values && values[name]);
    });
  }

  /** @param {string} tag */
  function applyLanguage(tag) {
    currentTag = document.documentElement.lang = tag;
    document.documentElement.dir = languages[tag].direction;
    element("game").setAttribute("aria-label", translate("board"));
    element("picture").setAttribute("aria-label", translate("picture"));
    element("progress").setAttribute("aria-label", translate("download"));
  }

  /**
   * Runs `work` on localStorage, or returns null where storage is blocked, as in some iframes.
   * @template T
   * @param {(storage: Storage) => T} work
   */
  function withStorage(work) {
    try {
      return work(localStorage);
    } catch (blocked) {
      return null;
    }
  }

  /** @param {string} id */
  function showError(id) {
    element("status").textContent = element("message").textContent = translate(id);
  }

  // With ?inspect the browser's language is ignored, because scripts find controls by their English names.
  var browserLanguage = /[?&]inspect\b/.test(location.search) ? "en" : bestFor(navigator.languages || []);
  applyLanguage(bestFor([withStorage(function (storage) { return storage.getItem(KEY); }), browserLanguage]));
  element("message").textContent = translate("loading");
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError && !("alquerquePage" in window)) showError("tooOld");
  });

  return {
    browserLanguage: browserLanguage,
    translate: translate,
    showError: showError,
    /**
     * @param {string} tag
     * @param {string} [chosen] The language in the settings, if the player has chosen one.
     */
    setLanguage: function (tag, chosen) {
      applyLanguage(tag);
      withStorage(function (storage) {
        return chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY);
      });
    },
  };
})();
