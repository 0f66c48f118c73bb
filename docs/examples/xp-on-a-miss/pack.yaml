id: xp-on-a-miss
name: Firewall, learning the hard way
extends: firewall
outcomes:
  miss:
    effects: [{track: xp}]
