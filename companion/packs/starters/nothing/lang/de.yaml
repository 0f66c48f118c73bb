machine_written: true
name: Ein neues Spiel
outcomes: {miss: Fehlschlag, weak: Teilerfolg, strong: Voller Erfolg}
