// What classic scripts put on the window.
interface Window {
  django?: {
    gettext(message: string): string;
    ngettext(one: string, many: string, count: number): string;
    pgettext(context: string, message: string): string;
  };
  Idiomorph?: {
    defaults: {
      callbacks: {
        beforeAttributeUpdated(name: string, element: Element): boolean;
        beforeNodeMorphed(old: HTMLElement, next: HTMLElement): boolean;
      };
    };
  };
  htmx: {
    ajax(verb: string, path: string, context: Record<string, unknown>): Promise<void>;
    defineExtension(name: string, extension: Record<string, unknown>): void;
    process(element: Element): void;
    trigger(element: Element, name: string, detail?: unknown): void;
  };
}
