id: team-edge
name: Krawędź, as a team
extends: krawedz

mechanisms:
  token_pool: {name: Team, start: 2, max: 5, per_roll: 2}

moves:
  help:
    outcomes:
      strong:
        also: [{tokens: 1}]
