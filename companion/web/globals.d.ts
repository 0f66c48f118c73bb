// Nearly every function of the phone and the console takes the app, so its type needs no import.
type App = import("./ui/app.js").App;
