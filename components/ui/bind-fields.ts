/** For each kind of field, the props that tie it to one property of a draft. */
interface Bindings<Draft> {
  text: <Name extends keyof Draft>(name: Name) => { name: Name; value: Draft[Name]; onInput: (value: string) => void };
  choice: <Name extends keyof Draft>(
    name: Name,
  ) => { name: Name; value: Draft[Name]; onChange: (value: Draft[Name]) => void };
  tick: <Name extends keyof Draft>(
    name: Name,
  ) => { name: Name; checked: Draft[Name]; onChange: (isOn: boolean) => void };
}

export function bindFields<Draft>(draft: Draft, change: (part: Partial<Draft>) => void): Bindings<Draft> {
  const setter =
    (name: keyof Draft) =>
    (value: unknown): void =>
      change({ [name]: value } as Partial<Draft>);
  return {
    text: (name) => ({ name, value: draft[name], onInput: setter(name) }),
    choice: (name) => ({ name, value: draft[name], onChange: setter(name) }),
    tick: (name) => ({ name, checked: draft[name], onChange: setter(name) }),
  };
}
