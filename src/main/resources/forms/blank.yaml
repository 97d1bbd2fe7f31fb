# What the form for a new problem starts with. The keys are the fields of SimpleProblem.
parts:
  - {name: main, points: 100}
