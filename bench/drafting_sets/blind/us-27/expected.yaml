cause: [Unpaid Overtime]
parties:
- {name: Yolanda Ferrante, role: plaintiff}
- {name: Micah Dunleavy, role: plaintiff}
- {name: 'Stonepine Senior Living, L.P.', role: defendant}
claims:
- words: [unpaid overtime]
  by: Yolanda Ferrante
  amount: 27318.4
- words: [retaliatory discharge]
  by: Yolanda Ferrante
  amount: 54000
- words: [reimburse expenses]
  by: Micah Dunleavy
  amount: 1925
- words: [liquidated damages]
  by: Yolanda Ferrante
  amount: null
  optional: true
- words: [attorneys' fees]
  by: Yolanda Ferrante
  amount: null
  optional: true
witnesses:
- name: Yolanda Ferrante
  party: [Yolanda Ferrante, Micah Dunleavy]
- name: Micah Dunleavy
  party: [Yolanda Ferrante, Micah Dunleavy]
- name: Precious Nwachukwu
  party: [Yolanda Ferrante, Micah Dunleavy]
- {name: Gordon Ellsby, party: 'Stonepine Senior Living, L.P.'}
- {name: Hana Lindqvist, party: 'Stonepine Senior Living, L.P.'}
exhibits:
- words: [Employee handbook]
  party: [Yolanda Ferrante, Micah Dunleavy, 'Stonepine Senior Living, L.P.']
- words: [Time clock records]
  party: [Yolanda Ferrante, Micah Dunleavy, 'Stonepine Senior Living, L.P.']
- words: [response report]
  party: [Yolanda Ferrante, Micah Dunleavy]
- words: [email to Ellsby]
  party: [Yolanda Ferrante, Micah Dunleavy]
- words: [Mileage notebook]
  party: [Yolanda Ferrante, Micah Dunleavy]
- words: [Missed-break forms]
  party: Stonepine Senior Living, L.P.
- words: [written warning]
  party: Stonepine Senior Living, L.P.
stipulations:
- words: [engaged in commerce]
- words: [hourly employees]
- words: [deducted thirty minutes]
- words: [employment ended]
