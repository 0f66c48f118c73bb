id: team-edge
name: Krawędź, as a team
extends: krawedz

mechanisms:
  token_pool: {name: Team, start: 2, max: 5, per_roll: 2}

moves:
  help:
    outcomes:
      strong:
        text: They get +1, and the Team pool gains a token.
        also: [{tokens: 1}]
