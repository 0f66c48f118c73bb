// The list of skills and a check's form are every game's. These settings give them their names and limits.

/** @type {SheetModule<"checks">} */
export default (_app, rules) => ({ checkTerms: rules });
