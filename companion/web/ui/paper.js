import { stored } from "../shared/storage.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH)$/;

/** The size that was picked last, or else the one that is usual where the browser is. */
export const paper = () => stored("paper") ?? (LETTER_COUNTRIES.test(navigator.language) ? "letter" : "a4");
