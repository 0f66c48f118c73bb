# yaml-language-server: $$schema=pack.schema.json
# A small game that plays as it is. Change anything, then run `companion pack check` on this folder.
# Indent with spaces. Put quotes around text that holds a colon, or a comma inside [ ] or { }.
format: 1
id: $id
name: $name
language: en  # Translations go in lang/pl.yaml and so on.
look: plain  # Or edge, neon, signal, tome, soot, rune.
dice: 2d6

# Each outcome starts `from` a total. The worst has no `from`.
outcomes:
  miss: {name: Miss, text: The GM says what goes wrong.}
  weak: {name: Weak hit, from: 7}
  strong: {name: Strong hit, from: 10}

# The word on the left is an id, which the rest of the pack refers to. Keep ids once a campaign has begun.
stats:
  bold: Bold
  sharp: Sharp

tracks:
  harm: {name: Harm, max: 4, vital: true, high_is_bad: true}  # `vital` puts it on the overlay.
  xp: {name: XP, max: 5, flag_full: true}

moves:
  take_a_risk:
    name: Take a risk
    trigger: When you act in spite of danger.
    stat: bold
    outcomes:
      strong: You do it.
      weak:
        text: You do it, at a price. Choose 1.
        effects: [{choose: 1}]  # Opens a choice on the player's phone.
      miss:
        text: It goes badly. Mark XP.
        effects: [{track: xp, by: 1}]
    options:
      hurt: {text: You get hurt., effects: [{track: harm, by: 1}]}
      slow: {text: It takes too long., effects: [{clocks: 1}]}

  look_closely:
    name: Look closely
    trigger: When you study a place or a person.
    stat: sharp
    outcomes:
      strong:
        text: Ask the GM a question, and take +1 on your next roll.
        effects: [{bonus: 1, label: A close look}]
      weak: Ask the GM a question.

tables:
  trouble:
    name: Trouble
    roll: 1d6  # Leave this out for a table that is only read.
    columns: [d6, What happens]
    rows:
      - [1-3, Someone arrives.]
      - [4-5, Something breaks.]
      - [6, Both at once.]
