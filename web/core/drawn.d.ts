/** What `h` gives: the description of an element. It is global, since nearly every view names it. */
interface Drawn {
  tag: string;
  props: Record<string, import("./dom.js").Prop>;
  parts: import("./dom.js").Part[];
}
