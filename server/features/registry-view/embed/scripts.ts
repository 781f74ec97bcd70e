/**
 * In the frame. Once the host follows its height, it hides its scrollbar: one that came and went would change
 * the width, and so the height, for ever.
 */
export const frameScript = `(function () {
  var root = document.documentElement;
  function report() {
    parent.postMessage({ type: 'doro:height', height: Math.ceil(root.getBoundingClientRect().height) }, '*');
  }
  addEventListener('message', function (event) {
    if (event.source !== parent || event.data !== 'doro:fitted' || root.className) return;
    root.className = 'fitted';
    report();
  });
  if (window.ResizeObserver) new ResizeObserver(report).observe(root);
  else addEventListener('resize', report);
  report();
})();
`;

/** On the host's page, where it may load before or after the frames. */
export const hostScript = `(function () {
  var origin = new URL(document.currentScript.src).origin;
  function eachFrame(visit) {
    Array.prototype.forEach.call(document.querySelectorAll('iframe'), function (frame) {
      if (frame.src.indexOf(origin + '/') === 0) visit(frame);
    });
  }
  addEventListener('message', function (event) {
    if (event.origin !== origin || !event.data || event.data.type !== 'doro:height') return;
    eachFrame(function (frame) {
      if (frame.contentWindow !== event.source || !(event.data.height > 0)) return;
      var border = getComputedStyle(frame).boxSizing === 'border-box' ? frame.offsetHeight - frame.clientHeight : 0;
      frame.style.height = event.data.height + border + 'px';
      event.source.postMessage('doro:fitted', origin);
    });
  });
  eachFrame(function (frame) {
    frame.contentWindow.postMessage('doro:fitted', '*');
  });
})();
`;
