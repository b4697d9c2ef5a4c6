cause: [Negligence]
parties:
  - {name: Irene Castellanos, role: plaintiff}
  - {name: Mateo Castellanos, role: plaintiff}
  - {name: "Blue Heron Apartments, L.P.", role: defendant}
  - {name: Gordon Pryce, role: defendant}
claims:
  - {words: [negligence], by: [Irene Castellanos, Mateo Castellanos], amount: 212400}
  - {words: [premises liability], by: [Irene Castellanos, Mateo Castellanos], amount: [null, 212400]}
witnesses:
  - {name: Irene Castellanos, party: Irene Castellanos}
  - {name: Wen Takahashi, party: [Irene Castellanos, Mateo Castellanos]}
  - {name: Gordon Pryce, party: [Gordon Pryce, "Blue Heron Apartments, L.P."]}
  - {name: Lucia Fenn, party: [Gordon Pryce, "Blue Heron Apartments, L.P."]}
exhibits:
  - {words: [photograph], party: [Irene Castellanos, Mateo Castellanos]}
  - {words: [maintenance request], party: [Irene Castellanos, Mateo Castellanos]}
