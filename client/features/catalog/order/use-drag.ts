import { type ComponentProps, useEffect, useEffectEvent, useRef, useState } from 'react';

interface Grip {
  from: number;
  /** Where the pointer went down, from the top of the page. */
  startY: number;
  rowHeight: number;
}

interface Drag {
  /** The place of the row that is held. */
  held: number | undefined;
  /** How many pixels from its place a row is drawn. */
  shiftOf: (index: number) => number;
  handleProps: (index: number) => ComponentProps<'button'>;
}

/** The sticky header and tabs cover the top of the screen. */
const edgePixels = { top: 180, bottom: 70 };
const scrollPixelsPerFrame = 10;
const stillPixels = 8;

/**
 * Drags one of `count` equally tall rows by its handle, with a mouse or a finger, and scrolls near the screen's edges.
 * Rows are only shifted until the drop, because an element that is moved in the document loses its pointer.
 */
export function useDrag(count: number, onDrop: (from: number, to: number) => void): Drag {
  const [grip, setGrip] = useState<Grip | null>(null);
  const [offset, setOffset] = useState(0);
  const pointerY = useRef(0);

  const offsetOf = ({ from, startY, rowHeight }: Grip, screenY: number): number =>
    Math.max(-from * rowHeight, Math.min((count - 1 - from) * rowHeight, screenY + window.scrollY - startY));
  const follow = useEffectEvent((held: Grip) => {
    const y = pointerY.current;
    // At either end of the list the row stops following the pointer, and the page stops too.
    const overshoot = Math.round(y + window.scrollY - held.startY - offsetOf(held, y));
    if (y < edgePixels.top && overshoot >= 0) window.scrollBy(0, -scrollPixelsPerFrame);
    if (y > window.innerHeight - edgePixels.bottom && overshoot <= 0)
      window.scrollBy(0, scrollPixelsPerFrame);
    setOffset(offsetOf(held, y));
  });

  useEffect(() => {
    if (!grip) return;
    let hasMoved = false;
    const firstY = pointerY.current;
    let frame = requestAnimationFrame(function onFrame() {
      hasMoved ||= Math.abs(pointerY.current - firstY) > stillPixels;
      if (hasMoved) follow(grip);
      frame = requestAnimationFrame(onFrame);
    });
    return () => cancelAnimationFrame(frame);
  }, [grip]);

  return {
    held: grip?.from,
    shiftOf: (index) => {
      if (!grip) return 0;
      const { from, rowHeight } = grip;
      const to = from + Math.round(offset / rowHeight);
      if (index === from) return offset;
      if (index > from && index <= to) return -rowHeight;
      return index < from && index >= to ? rowHeight : 0;
    },
    handleProps: (from) => ({
      onPointerDown: ({ currentTarget, button, pointerId, clientY }) => {
        const row = currentTarget.closest('li');
        if (button !== 0 || grip || !row) return;
        currentTarget.setPointerCapture(pointerId);
        pointerY.current = clientY;
        setOffset(0);
        setGrip({ from, startY: clientY + window.scrollY, rowHeight: row.offsetHeight });
      },
      onPointerMove: ({ clientY }) => {
        if (grip?.from === from) pointerY.current = clientY;
      },
      onPointerUp: ({ clientY }) => {
        if (grip?.from !== from) return;
        setGrip(null);
        onDrop(from, from + Math.round(offsetOf(grip, clientY) / grip.rowHeight));
      },
      onPointerCancel: () => setGrip(null),
    }),
  };
}
