// Draws the loading screen's board where the game will draw it. This file is inlined into index.html, so that the first
// paint needs no download, and is written in ES5 like language.js.

/**
 * As in src/app/launch/loading_picture.rs.
 * @typedef {object} Picture
 * @property {number[]} window The size of the canvas that the picture was made for.
 * @property {number[]} centre
 * @property {number} spacing
 * @property {number[][]} frame
 * @property {number[][][]} lines
 * @property {string[]} colours
 */

var alquerqueLoadingPicture = (function () {
  var KEY = "alquerque loading picture";
  /** The width of the square board with its frame, in board units. */
  var SQUARE = 5.68;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @type {(value: number, min: number, max: number) => number} */
  var clamp = function (value, min, max) {
    return Math.max(min, Math.min(value, max));
  };

  /**
   * Where a first visit has its board. This repeats the two usual arrangements of src/app/shared/layout, which has
   * not been downloaded yet. A test compares the two.
   * @param {number} width
   * @param {number} height
   */
  function firstPlace(width, height) {
    var least = Math.min(width, height);
    var most = Math.max(width, height);
    var zoom = Math.max(1, Math.floor(8 * Math.min(Math.max(1, Math.min(least / 780, most / 1280)), least / 320, most / 560))) / 8;
    var margin = Math.round(clamp((0.045 * least) / zoom - 13, 4, 20));
    var room = { x: width / zoom - 2 * margin, y: height / zoom - 2 * margin };

    var column = clamp((0.33 * width) / zoom, 290, 410) + margin;
    var beside = Math.min(room.x - column, room.y);
    var seat = least / zoom >= 600 ? 70 : 54;
    var rows = 164 + 2 * seat;
    var between = Math.min(room.x, room.y - rows);
    if (beside * (width > 1.25 * height ? 1.6 : 1) > between * (height > 1.25 * width ? 1.15 : 1)) {
      return { centre: [(width - column * zoom) / 2, height / 2], spacing: (beside * zoom) / SQUARE };
    }
    // The rows below the board are taller than those above, and take more of the spare room.
    var growth = clamp((room.y - rows - between) / 188, 0, 1);
    return { centre: [width / 2, height / 2 - (34 + 44 * growth) * zoom], spacing: (between * zoom) / SQUARE };
  }

  /** @param {{ centre: number[], spacing: number }} place */
  function moveTo(place) {
    var style = element("cover").style;
    style.setProperty("--x", place.centre[0] + "px");
    style.setProperty("--y", place.centre[1] + "px");
    style.setProperty("--spacing", String(place.spacing));
  }

  /** @param {Picture} picture */
  function draw(picture) {
    moveTo(picture);
    element("frame").setAttribute("d", "M" + picture.frame.join(" ") + "z");
    element("lines").setAttribute("d", "M" + picture.lines.join("M"));
    ["--ground", "--frame", "--field", "--lines"].forEach(function (name, index) {
      element("cover").style.setProperty(name, picture.colours[index]);
    });
  }

  var isGameRunning = false;

  /** The last visit's picture if it fits, or else a first visit's. A link opens a game of its own. */
  function drawExpected() {
    if (isGameRunning) return;
    var area = /** @type {HTMLElement} */ (element("game").parentElement);
    var place = firstPlace(area.clientWidth, area.clientHeight);
    try {
      /** @type {Picture} */
      var last = JSON.parse(localStorage.getItem(KEY) || "");
      if (!location.hash && last.window[0] === area.clientWidth && last.window[1] === area.clientHeight) return draw(last);
    } catch (missingOrBlocked) {
      // A first visit's picture will do.
    }
    moveTo(place);
  }

  drawExpected();
  addEventListener("resize", drawExpected);

  return {
    /** @param {string} json */
    set: function (json) {
      isGameRunning = true;
      draw(JSON.parse(json));
      try {
        localStorage.setItem(KEY, json);
      } catch (blocked) {
        // The next visit shows a first visit's picture.
      }
    },
  };
})();
