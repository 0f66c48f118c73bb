format: 1
id: moves
name: 2d6 moves
language: en
dice: 2d6

outcomes:
  miss:
    name: Miss
    text: The GM says what goes wrong. Mark 1 experience.
    effects: [{track: xp}]
  weak: {name: Weak hit, from: 7}
  strong: {name: Strong hit, from: 10}

stats:
  bold: Bold
  sharp: Sharp
  smooth: Smooth
  tough: Tough

tracks:
  harm: {name: Harm, max: 5, vital: true, high_is_bad: true, flag_full: true}
  xp: {name: Experience, max: 5}

mechanisms:
  experience:
    advances:
      stat: {name: Raise a stat by 1, gives: stat}

creation:
  scores: [2, 1, 0, -1]

moves:
  take_a_risk:
    name: Take a risk
    trigger: When you go ahead in spite of the danger.
    stat: bold
    outcomes:
      strong: You pull it off.
      weak:
        text: You pull it off, at a price. Choose 1.
        effects: [{choose: 1}]
    options:
      hurt:
        text: It hurts. Take 1 harm.
        effects: [{harm: 1, who: self}]
      noticed: The wrong person notices.
      lost: You leave something behind.

  look_closely:
    name: Look closely
    trigger: When you stop to study a place or a person.
    stat: sharp
    outcomes:
      strong:
        text: Hold 2. Spend each to ask the GM one of these.
        effects: [{hold: 2}]
      weak:
        text: Hold 1. Spend it to ask the GM one of these.
        effects: [{hold: 1}]
    options:
      hidden: What is being kept from me?
      useful: What could I turn to my use?
      coming: What happens if I do nothing?

  win_over:
    name: Win somebody over
    trigger: When you give somebody a reason to side with you.
    stat: smooth
    outcomes:
      strong:
        text: They are with you. Their help gives +1 on your next roll.
        effects: [{bonus: 1, label: help}]
      weak: They want a favour first.
    texts:
      help: With their help

  come_to_blows:
    name: Come to blows
    trigger: When you settle it by force.
    stat: tough
    outcomes:
      strong: You get the better of them.
      weak:
        text: You get the better of them, and take 1 harm.
        effects: [{harm: 1, who: self}]
