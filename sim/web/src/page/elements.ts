// The parts of page.html, by their ids.

export function element<Kind extends HTMLElement>(id: string, kind: new () => Kind): Kind {
    const found = document.getElementById(id);
    if (!(found instanceof kind)) {
        throw new Error(`the page has no #${id}`);
    }
    return found;
}

export const part = (id: string): HTMLElement => element(id, HTMLElement);
