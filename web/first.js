// Chooses the page's language. It is written into index.html, in the oldest JavaScript, because it
// also has to tell a browser that it cannot read the rest.

var alquerqueLanguage = (function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {Record<string, { direction: string, words: Record<string, string> }>} */
  var languages = JSON.parse(element("languages").textContent || "");
  /** The settings are in IndexedDB, which is too slow for the first paint, so their language is copied here. */
  var KEY = "alquerque language";
  var shown = "en";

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
   * @param {string} id From the language's page.json.
   * @param {Record<string, unknown>} [values]
   */
  function say(id, values) {
    return languages[shown].words[id].replace(/\{(\w+)\}/g, function (_, name) {
      return String(values && values[name]);
    });
  }

  /** @param {string} tag */
  function show(tag) {
    shown = document.documentElement.lang = tag;
    document.documentElement.dir = languages[tag].direction;
    element("game").setAttribute("aria-label", say("board"));
    element("picture").setAttribute("aria-label", say("picture"));
    element("progress").setAttribute("aria-label", say("download"));
  }

  /**
   * Storage may be blocked, as in some frames.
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
  function fail(id) {
    element("status").textContent = element("message").textContent = say(id);
  }

  // A script knows the controls by their English names.
  var browsers = /[?&]inspect\b/.test(location.search) ? "en" : bestFor(navigator.languages || []);
  show(bestFor([withStorage(function (storage) { return storage.getItem(KEY); }), browsers]));
  element("message").textContent = say("loading");
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError && !("alquerquePage" in window)) fail("tooOld");
  });

  return {
    browsers: browsers,
    say: say,
    fail: fail,
    /**
     * @param {string} tag
     * @param {string} [chosen] The one in the settings.
     */
    follow: function (tag, chosen) {
      show(tag);
      withStorage(function (storage) {
        return chosen ? storage.setItem(KEY, chosen) : storage.removeItem(KEY);
      });
    },
  };
})();
