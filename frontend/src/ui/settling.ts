import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** Whether the component is so new that a tap on it was meant for what stood there before. */
export function useSettling(milliseconds: number): boolean {
  const isSettling = useSignal(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => (isSettling.value = false), milliseconds);
    return () => clearTimeout(timer);
  }, []);
  return isSettling.value;
}
