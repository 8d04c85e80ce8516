/** `make`, worked out once for each object, and kept for as long as that lives. The object must never change. */
export function kept<Of extends object, Value>(make: (of: Of) => Value): (of: Of) => Value {
  const known = new WeakMap<Of, Value>();
  return (of) => {
    if (!known.has(of)) known.set(of, make(of));
    return known.get(of) as Value;
  };
}
