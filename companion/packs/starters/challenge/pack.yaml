format: 1
id: challenge
name: Challenge dice
language: en

outcomes:
  miss: {name: Miss, text: Things take a turn for the worse.}
  weak: Weak hit
  strong: Strong hit

stats:
  might: {name: Might, min: 0, max: 4}
  speed: {name: Speed, min: 0, max: 4}
  mind: {name: Mind, min: 0, max: 4}
  spirit: {name: Spirit, min: 0, max: 4}

tracks:
  health: {name: Health, max: 5, start: max, vital: true}
  momentum: {name: Momentum, style: bar, min: -6, max: 10, start: 2, vital: true}
  xp: {name: Experience, style: number, max: 99}

progress:
  ranks:
    small: {name: Small, ticks: 12}
    large: {name: Large, ticks: 8}
    huge: {name: Huge, ticks: 4}
  kinds:
    goal: Goal

mechanisms:
  momentum: {track: momentum}
  endurance: {lowers: health}

creation:
  scores: [3, 2, 2, 1]

moves:
  take_a_chance:
    name: Take a chance
    trigger: When you act and cannot be sure how it ends.
    roll: challenge
    outcomes:
      strong:
        text: It goes your way. Gain 1 momentum.
        effects: [{track: momentum}]
      weak:
        text: It goes your way, at a price. Choose 1.
        effects: [{choose: 1}]
    options:
      hurt:
        text: Lose 1 health.
        effects: [{track: health, by: -1}]
      slowed:
        text: Lose 1 momentum.
        effects: [{track: momentum, by: -1}]

  pursue_a_goal:
    name: Pursue a goal
    trigger: When you tackle what stands between you and a goal.
    roll: challenge
    progress: [goal]
    outcomes:
      strong:
        text: Mark progress, and gain 1 momentum.
        effects: [{progress: 1}, {track: momentum}]
      weak:
        text: Mark progress. A new obstacle appears.
        effects: [{progress: 1}]

  see_it_through:
    name: See it through
    trigger: When a goal is within reach and you go for it.
    roll: progress
    progress: [goal]
    outcomes:
      strong:
        text: It is done. Gain 1, 2 or 3 experience for a small, large or huge goal.
        effects: [{track: xp, by: "@rank"}, {progress: close}]
      weak:
        text: It is done, with a loose end. Gain 1 experience.
        effects: [{track: xp}, {progress: close}]
      miss:
        text: It slips away for now. Lose 2 momentum.
        effects: [{track: momentum, by: -2}]

  recover:
    name: Recover
    trigger: When you find a safe place to rest.
    roll: challenge
    stat: spirit
    outcomes:
      strong:
        text: Regain 2 health.
        effects: [{track: health, by: 2}]
      weak:
        text: Regain 1 health.
        effects: [{track: health}]
