format: 1
id: nothing
name: A new game
language: en
dice: 2d6

outcomes:
  miss: Miss
  weak: {name: Weak hit, from: 7}
  strong: {name: Strong hit, from: 10}
