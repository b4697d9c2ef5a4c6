cause: [Unpaid overtime]
parties:
  - {name: Ximena Robles, role: plaintiff}
  - {name: Copper Kettle Diner LLC, role: defendant}
  - {name: Frank Dimas, role: defendant}
claims:
  - {words: [overtime], by: Ximena Robles, amount: 14820}
  - {words: [retaliation], by: Ximena Robles, amount: 9600}
witnesses:
  - {name: Ximena Robles, party: Ximena Robles}
  - {name: Pedro Anaya, party: Ximena Robles}
  - {name: Frank Dimas, party: [Frank Dimas, Copper Kettle Diner LLC]}
exhibits:
  - {words: [time records], party: Ximena Robles}
  - {words: [pay stubs], party: Ximena Robles}
  - {words: [text from dimas], party: Ximena Robles}
