cause: [Libel]
parties:
  - {name: Thaddeus Crowell, role: plaintiff}
  - {name: "The Lakeside Courier, Inc.", role: defendant}
claims:
  - {words: [libel], by: Thaddeus Crowell, amount: 90000}
  - {words: [false light], by: Thaddeus Crowell, amount: [null, 90000]}
witnesses:
  - {name: Joan Pelletier, party: "The Lakeside Courier, Inc."}
  - {name: Sam Okafor, party: "The Lakeside Courier, Inc."}
exhibits:
  - {words: [article], party: Thaddeus Crowell}
  - {words: [correction], party: "The Lakeside Courier, Inc."}
  - {words: [notes], party: "The Lakeside Courier, Inc."}
  - {words: [board of dentistry], party: "The Lakeside Courier, Inc."}
stipulations:
  - {words: [article ran]}
  - {words: [correction ran]}
