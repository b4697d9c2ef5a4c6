format: moot-template/1
id: fair-use
title: Copyright infringement and fair use
procedure: us-civil-bench
cause: Copyright infringement
cues: [copyright, infringe, infringement, fair use]
include: [_us-challenges]
claims:
  - {id: main, title: Copyright infringement, by: first, elements: [valid, copied], money: optional, cues: [damages, suing for, sues for, judgment],
    law: [s501, feist], order: "{second} shall pay {first} {amount}"}
  - {id: fair-use, title: Fair use, by: second, against: main, elements: fair, law: [s107, campbell]}
  - {id: license, title: License, by: second, against: main, elements: licensed, law: s106, cues: [implied license, had a license, gave…permission, granted…license]}
elements:
  - id: valid
    burden: first
    law: [s410, feist]
    statement: "{first} owns a valid copyright in the work"
    denial: "{first} has not shown a valid copyright"
    issue: whether {first} owns a valid copyright
    topic: how the work was made
    shown_by: the certificate of registration
    cues: [ownership, originality]
    helps: [registration, registered, certificate, created, author, original, owns]
    hurts: [public domain, unoriginal, work for hire, not original, assigned]
    pro: [{title: Little originality is needed, speech: A work needs only independent creation and a minimal degree of creativity., cues: [creative choices, presumed valid]}]
    con: [{title: Facts and ideas are not protected, speech: "Copyright protects original expression, and not facts, ideas or effort.", cues: [sweat of the brow, only facts]}]
  - id: copied
    burden: first
    law: [s106, feist]
    statement: "{second} copied protected expression from the work"
    denial: "{second} copied nothing that is protected"
    issue: whether protected expression was copied
    topic: how the accused work came about
    shown_by: the two works, side by side
    cues: [copying, substantial similarity]
    helps: [copied, reproduced, posted, downloaded, identical, access, without permission]
    hurts: [independently, never saw, de minimis, different]
    pro: [{title: Access and similarity show copying, speech: Copying may be inferred from access to the work and substantial similarity to it., cues: [too alike for coincidence, side by side]}]
    con: [{title: Only protected expression counts, speech: Similarity in what anyone is free to use is not infringement., cues: [common elements, independent creation]}]
  - id: fair
    burden: second
    usual: true
    law: [s107, campbell]
    statement: "{second}'s use was fair"
    denial: "{second}'s use was not fair"
    issue: whether the use was fair
    topic: how and why the work was used
    shown_by: the accused work in its setting, and evidence about the market
    cues: [fair use, four factors]
    helps: [transformative, criticism, comment, commentary, parody, news, teaching, nonprofit, small portion, thumbnail]
    hurts: [commercial, advertise, entire, licensing fee, licenses, market, substitute, profit, sold]
    affirmed: [this is fair use]
    denied: [this is not fair use]
    pro:
      - {title: The use has a purpose of its own, speech: "A use that serves a different purpose, and takes no more than that purpose needs, is favored.", cues: [transformative use, new purpose, took only what was needed]}
      - {title: The use is no substitute for the work, speech: The harm that counts is substitution in the market for the original., cues: [no market harm, no lost sales]}
    con:
      - {title: The use serves the work's own purpose, speech: A commercial use for the same purpose as the original has a weak claim to be fair., cues: [not transformative, used it to make money, took the whole work]}
      - {title: Such uses would take the licensing market, speech: The Court must ask what would become of the market for the work if everyone did the same., cues: [lost licensing fees, market harm]}
  - id: licensed
    burden: second
    law: s106
    statement: "{first} licensed the use"
    denial: the use was not licensed
    issue: whether the use was licensed
    topic: what permission was given
    cues: [license]
    helps: [permission, implied license, authorized, consent]
    hurts: [without permission, refused, exceeded, expired]
    pro: [{title: A license can be implied, speech: A nonexclusive license may be given orally or by conduct., cues: [knew and allowed it]}]
    con: [{title: A license has limits, speech: "A license covers only the uses that were agreed, and the user must prove it.", cues: [beyond the scope, never agreed to this use]}]
authorities:
  - {id: s106, dated: 1978-01-01, citation: 17 U.S.C. § 106, summary: "The owner alone may reproduce, adapt, distribute, perform and display the work, or authorize others to."}
  - {id: s107, dated: 1978-01-01, citation: 17 U.S.C. § 107, summary: "Fair use is judged by the purpose of the use, the nature of the work, the amount taken and the effect on its market."}
  - {id: s410, dated: 1978-01-01, citation: 17 U.S.C. § 410(c), summary: A certificate obtained within five years of first publication is prima facie evidence of validity.}
  - {id: s501, dated: 1978-01-01, citation: 17 U.S.C. § 501(a), summary: Whoever violates an exclusive right is an infringer.}
  - {id: feist, citation: "Feist Publications, Inc. v. Rural Telephone Service Co., 499 U.S. 340 (1991)", aliases: [Feist], summary: Infringement needs a valid copyright and the copying of what is original. Facts are not.}
  - {id: campbell, citation: "Campbell v. Acuff-Rose Music, Inc., 510 U.S. 569 (1994)", aliases: [Campbell], summary: "The four factors are weighed together, and a commercial use may be fair. Fair use is an affirmative defense."}
