import { readLook } from "../../ui/look";
import { type FromFrame, frameAddress, type ToFrame } from "./options";

/** How near the visible part of the page an element comes before it loads. */
const NEAR = "400px";
/** Room held until the frame knows its own height, to keep the article from jumping far. */
const FIRST_HEIGHT = 480;
const FIRST_HEIGHT_OF_AN_ANSWER = 260;
const TALLEST = 20_000;

// A constructed sheet, unlike a <style>, is allowed under any host's Content-Security-Policy.
const STYLES = `
  :host { display: block }
  :host([hidden]) { display: none }
  div { overflow: hidden; border: 1px solid rgb(128 128 128 / 35%); border-radius: 14px }
  iframe { display: block; width: 100%; height: 100%; border: 0 }
`;

/** Defines <card-odds>, which shows the copy of Card Odds in the folder `site`. */
export function defineElement(site: string): void {
  if (customElements.get("card-odds")) return;
  const origin = new URL(site).origin;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);

  class CardOdds extends HTMLElement {
    static observedAttributes = ["spot", "theme", "show", "compact", "locked", "label"];

    readonly #box = document.createElement("div");
    #frame: HTMLIFrameElement | undefined;
    #loaded = false;
    readonly #nearness = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && this.#load(),
      { rootMargin: NEAR, scrollMargin: NEAR },
    );

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      shadow.adoptedStyleSheets = [sheet];
      shadow.append(this.#box);
    }

    connectedCallback() {
      this.#resize(this.#look().show === "answer" ? FIRST_HEIGHT_OF_AN_ANSWER : FIRST_HEIGHT);
      addEventListener("message", this.#receive);
      this.#nearness.observe(this);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#receive);
      this.#nearness.disconnect();
      this.#frame?.remove();
      this.#frame = undefined;
      this.#loaded = false;
    }

    attributeChangedCallback(name: string) {
      if (this.#frame) this.#frame.title = this.#label();
      if (this.#loaded) this.#show(name === "spot");
    }

    /** The spot. A whole copied link will do as well as the part after its #. */
    #spot(): string {
      return (this.getAttribute("spot") ?? "").trim().replace(/^[^#]*#/, "");
    }

    #look() {
      return readLook((name) => this.getAttribute(name));
    }

    #label(): string {
      return this.getAttribute("label") || "Card Odds calculator";
    }

    #load(): void {
      if (this.#frame) return;
      this.#nearness.disconnect();
      const spot = this.#spot();
      this.#frame = Object.assign(document.createElement("iframe"), {
        src: frameAddress(site, spot, this.#look()),
        title: this.#label(),
        allow: "clipboard-write",
        referrerPolicy: "no-referrer",
        onload: () => {
          this.#loaded = true;
          this.#show(spot !== this.#spot());
        },
      });
      this.#box.append(this.#frame);
    }

    #show(withSpot: boolean): void {
      const spot = withSpot ? this.#spot() : undefined;
      const message: ToFrame = { cardOdds: "show", look: this.#look(), spot };
      this.#frame?.contentWindow?.postMessage(message, origin);
    }

    readonly #receive = (event: MessageEvent<FromFrame | null>) => {
      const frame = this.#frame?.contentWindow;
      if (!frame || event.source !== frame || event.origin !== origin) return;
      const { data } = event;
      if (data?.cardOdds === "height") this.#resize(data.height);
      if (data?.cardOdds === "result") {
        const init = { detail: data.reply, bubbles: true, composed: true };
        this.dispatchEvent(new CustomEvent("result", init));
      }
    };

    #resize(height: number): void {
      if (height > 0) this.#box.style.height = `${Math.min(height, TALLEST)}px`;
    }
  }

  customElements.define("card-odds", CardOdds);
}
