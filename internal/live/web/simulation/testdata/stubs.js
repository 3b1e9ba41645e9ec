// Stands in for the modules that draw a page or open a stream.

export const html = (_, ...values) => values;
export const useState = () => [];
export const Status = "";

export function useLayoutEffect(effect) {
  globalThis.endEffect = effect();
}

export function follow(_, follower) {
  globalThis.follower = follower;
  return () => (globalThis.follower = undefined);
}
