// What src/page.rs exports. wasm-bindgen writes main.js when the site is built.

export interface Control {
  id: string;
  value: string | undefined;
  hidden: boolean;
  disabled: boolean;
  options: [value: string, caption: string][];
}

export interface Brush {
  id: string;
  name: string;
  drawer: string;
  icon: { width: number; pixels: Uint8ClampedArray<ArrayBuffer> } | null;
}

export class Page {
  constructor(home: string);
  send(id: string, value: string): void;
  revision(): number;
  form(): Control[];
}

export function brushes(): Brush[];
export function bestCatchGif(address: string): Uint8Array<ArrayBuffer>;
export default function start(): Promise<unknown>;
