// Some presses move what lies under the pointer. The rest of a double click must not hit that.

/** Two taps are one double tap if they are this close, in milliseconds and in pixels. */
const DOUBLE_TAP = { time: 500, distance: 40 };

/** The last click that rearranged the page. */
let moving: MouseEvent | undefined;
let latest: MouseEvent | undefined;
let isTouch = false;

/** Says that the click which is being handled, if there is one, rearranges the page. */
export function holdStill(): void {
  if (latest && latest.eventPhase !== Event.NONE) {
    moving = latest;
  }
}

/** A mouse counts its own clicks in `detail`, where a key has 0. Not every touch screen counts. */
function isRepeat(event: MouseEvent, first: MouseEvent): boolean {
  const isSoon = event.timeStamp - first.timeStamp < DOUBLE_TAP.time;
  const isNear = Math.hypot(event.screenX - first.screenX, event.screenY - first.screenY) < DOUBLE_TAP.distance;
  return event.detail > 1 || (event.detail === 1 && isTouch && isSoon && isNear);
}

export function ignoreRepeatedClicks(): void {
  const listen = (event: MouseEvent): void => {
    if (moving && isRepeat(event, moving)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      moving = undefined;
      latest = event;
    }
  };
  document.addEventListener("pointerdown", ({ pointerType }) => {
    isTouch = pointerType === "touch";
  });
  document.addEventListener("mousedown", listen, { capture: true });
  document.addEventListener("click", listen, { capture: true });
}
