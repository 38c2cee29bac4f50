import type { ComponentChildren, VNode } from "preact";

interface Props<Name extends string> {
  /** Each tab's name, and the count to show beside it. */
  counts: Record<Name, number>;
  selected: Name;
  onSelect(name: NoInfer<Name>): void;
  children: ComponentChildren;
}

export function Tabs<Name extends string>(props: Props<Name>): VNode {
  const { counts, selected, onSelect, children } = props;
  const names = Object.keys(counts) as Name[];
  const at = names.indexOf(selected);
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = (step + names.length) % names.length;
    onSelect(names[next] as Name);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
        {names.map((name, index) => (
          <button
            key={name}
            id={`tab-${index}`}
            type="button"
            role="tab"
            aria-selected={name === selected}
            tabIndex={name === selected ? 0 : -1}
            onClick={() => onSelect(name)}
          >
            {name} {counts[name] > 0 && <span class="count">{counts[name]}</span>}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${at}`}>
        {children}
      </div>
    </>
  );
}
