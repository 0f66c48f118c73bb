// Nearly every component takes the one and returns the other, so they need no import.
type App = import("./ui/app.js").App;
type Child = import("./ui/kit/view.js").Child;
