machine_written: true
name: Nowa gra
outcomes: {miss: Porażka, weak: Częściowy sukces, strong: Pełny sukces}
