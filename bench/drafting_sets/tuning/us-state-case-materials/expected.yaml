cause: [Negligence]
parties:
  - {name: Marlowe Adeyemi, role: plaintiff}
  - {name: "Kestrel Ridge Adventures, Inc.", role: defendant}
claims:
  - {words: [negligence], by: Marlowe Adeyemi, amount: 412000}
  - {words: [fraudulent misrepresentation], by: Marlowe Adeyemi, amount: null}
  - {words: [punitive damages], by: Marlowe Adeyemi, amount: null, optional: true}
witnesses:
  - {name: Marlowe Adeyemi, party: Marlowe Adeyemi}
  - {name: Jules Ferraro, party: Marlowe Adeyemi}
  - {name: Quinn Halvorsen, party: Marlowe Adeyemi}
  - {name: Dakota Lindqvist, party: "Kestrel Ridge Adventures, Inc."}
  - {name: Remy Castellanos, party: "Kestrel Ridge Adventures, Inc."}
  - {name: Sasha Whitlock, party: "Kestrel Ridge Adventures, Inc."}
exhibits:
  - {words: [participant waiver]}
  - {words: [inspection log]}
  - {words: [photograph of brake cord]}
  - {words: [park brochure]}
  - {words: [text messages]}
  - {words: [diagram of platform]}
stipulations:
  - {words: [venue are proper]}
  - {words: [authentic copies]}
  - {words: [scope of their employment]}
  - {words: [phone was destroyed]}
  - {words: [dry and calm]}
