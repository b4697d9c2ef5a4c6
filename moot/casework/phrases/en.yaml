court: Moot Court
docket: No. MC-1
judge: {one: Morgan Hale, two: Ruth Okafor, three: Daniel Voss}
counsel: {first: Alex Marsh, second: Jordan Pike}
title: {civil: "{first} v. {second}", criminal: "{first} v. {second}"}
called: {plaintiff: the plaintiff, defendant: the defendant, government: the government, appellant: the appellant,
  appellee: the appellee, prosecution: the prosecution, defence: the accused}
unnamed: {plaintiff: Plaintiff, defendant: Defendant, government: United States, appellant: Appellant, appellee: Appellee}
label:
  plaintiff: Plaintiff's Exhibit {number}
  defendant: Defendant's Exhibit {number}
  government: Government Exhibit {number}
  appellant: Appellant's Exhibit {number}
  appellee: Appellee's Exhibit {number}
exhibit_name: "{label}"
record: {label: J.A. 1, title: The record below}
stand_in: {label: Joint Exhibit J, title: Statement of the case}
assumed_pleading: "[The papers hold nothing filed by this side, so its position is assumed.] {name} says that {list}."
cited_in_papers: Cited in the papers. Moot has not summarized it.
aliases: [contract|agreement, email|e-mail, invoice|bill, photograph|photo|picture, video|footage, letter, report, lease, receipt,
  text message|texts, the record|record below]
background: the background of the case is as we have described it
no_text: "[The papers mention this exhibit, {title}, but do not include it.]"
no_amount: a sum to be assessed
cut_short: "[The rest is in the attached papers.]"

disputed:
  title: "{title}: the disputed {sum}"
  order: "{second} shall pay {first} the disputed {amount} as well"

witness:
  role: a witness in this case
  topic: who the witness is
  ask: Please tell the Court your name and your connection with this case.
  answer: "My name is {name}, {role}."
  cues: state your name|introduce yourself|what do you do for a living|what is your job|who are you|what is your role
  background: what happened
  about: What can you tell the Court about {topic}?
confront:
  topic: what the stated facts say
  ask: The facts before the Court say, "{fact}." How do you account for that?
  answer: I can't account for it. All I can tell you is what I said. {line}

brief:
  main: The case turns on persuading the court that {list}.
  burden: We must establish that {list}.
  law: Citing the law adds weight. See {list}.
  use: A contradiction to use is between "{one}" and "{other}".
  beware: Expect the other side to set "{one}" against "{other}".
  public_only: This brief was drawn from the public papers alone. Put anything else as a hypothesis, never as a fact.
  fact: "{text} ({name}, page {page}, line {line})."
  supposed: "Hypothetical (not in the papers): {text}"
supposed:
  title: "Hypothetical: {text}"
  speech: "This is a hypothesis, which the papers do not establish. {text}"
  finding: "The following is a hypothesis without support in the papers: {text}"

opening:
  trial: We will ask the Court to find that {list}.
  appeal: Our position is that {list}.
closing:
  us-civil-bench:
    first: We ask the Court to enter judgment for {name}.
    second: We ask the Court to enter judgment for {name}.
  us-criminal-bench:
    first: The government has proved every element, and asks for a finding of guilty.
    second: That is reasonable doubt. We ask the Court to find {name} not guilty.
  us-appeal: {first: The judgment should be reversed., second: The judgment should be affirmed.}

according_to: "According to {who}: {text}"
point:
  exhibit:
    title: "{title}: {short}"
    speech: '{name} says, "{words}." That shows that {purpose}.'
    finding: '{name} reads, "{words}".'
  listed:
    title: "{title}: {short}"
    speech: "{name} shows that {purpose}."
    finding: "{name} was offered to show that {purpose}."
  described:
    title: "{title}: {short}"
    speech: "{words}. That shows that {purpose}."
    finding: "{words}."
  testimony:
    title: "{name} on {topic}"
    speech: '{name} told the Court, "{words}." On that testimony, {stance}.'
    finding: '{name} testified, "{words}".'
  pleaded:
    title: "{short}"
    speech: "{words}."
    finding: "As {who} puts it: {words}."
  told:
    title: "{short}"
    speech: ["Remember the stated facts. {words}.", "The Court has this before it too. {words}."]
    finding: "{words}."
  own_clash:
    title: "{who} says both {shown} and {said}"
    speech: 'In one pleading {who} says, "{other}," and then, "{one}." Both cannot be true, and {who} should be held to {shown}.'
    finding: "{who} has given both {shown} and {said} for the same thing."
  exhibit_clash:
    title: "{title} shows {shown}, not {said}"
    speech: '{who} pleads, "{one}." But the exhibit says, "{other}." The Court should go by the exhibit.'
    finding: "{who} pleaded {said}, where the exhibit shows {shown}."
  witness_clash:
    title: "{name} contradicts the stated facts"
    speech: '{name} said, "{one}." The stated facts are otherwise: "{other}." The Court should not credit that testimony.'
    finding: 'The account given by {name} cannot be squared with the stated fact that "{other}".'
  clash_cues: contradicts the facts|inconsistent account|cannot both be true|changed the story|not credible|does not match

burden:
  holder:
    title: The evidence as a whole points one way
    speech: Take the evidence as a whole. It fits together, and {other} has offered a denial but no better explanation. It shows that {statement}.
    finding: The evidence is consistent, and {other} offered no better explanation of it.
    cues: the evidence as a whole|uncontradicted|no evidence to the contrary|it all fits together|we have met our burden|unrebutted
  other:
    title: The burden has not been carried
    speech:
      - The burden is on {other}, and the standard is {standard}. Assertion is not proof.
      - It was for {other} to prove this, and the record does not do it.
    finding: "{other} bears the burden, and offered little beyond assertion."
    cues: failed to carry the burden|burden of proof|no proof at all|not enough evidence|mere assertion|speculation|reasonable doubt
  appeal:
    holder:
      title: The decision below does not answer the point
      speech: The court below never met this argument. On {standard}, this Court should hold that {statement}.
      finding: The reasons given below do not meet the argument.
      cues: the court below erred|the lower court got it wrong|no deference is owed|never addressed
    other:
      title: No error has been shown
      speech: It falls to {other} to show error, on {standard}. Disagreement with the result is not enough.
      finding: "{other} must show error, and has shown only disagreement."
      cues: the court below was right|no reversible error|failed to show error|burden is on them

missing:
  no_public: No paper is marked public. Mark those that both sides have seen, such as the pleadings and exchanged exhibits; the public part of a hearing is drawn from them alone.
  several: The papers hold {count} cases. This is {title}.
  outcome: The papers say how the case came out. That part is left out, so that no seat sees it.
  name: No name was found for {role}, so a stand-in is used.
  pleading: There is nothing filed by {role}. Its position is assumed, and its arguments are the usual ones for such a case.
  amount: No sum was found for the claim.
  reduction: '"{title}" names no figure, so it is left out. To have it heard, add it with the sum that should come off.'
  changed_hands: '"{title}" is from a private paper of the other side, so it is left out.'
  date: No date was found for the events, so citations are checked against the law on the day of the hearing.
  facts: There are no facts, so only the law can be argued.
  exhibits: There are no exhibits.
  witnesses: There is no witness statement, so nobody can be examined.
  record: There is no record or opinion from the court below.
  question_side: Check which answer to each question the appellant seeks. Unless you change it, it is yes.
  proof: On {issue}, the side with the burden has no exhibit. The usual proof is {usual}.
  unused: Nothing is chosen for the exhibit "{title}" to prove, so it counts on no issue.
  exhibit_text: The papers mention {label} ({title}) but do not include it.
  stands_in: No evidence bears on {list}, so a statement of the case stands in for it by stipulation.
  outside_record: '"{title}" is private, and an appeal is heard on the public record, so it is left out.'
  only_amount: Only {sum} is in dispute, so whoever wins that part wins the hearing.
  no_passage: "No passage was found for this, so it is left out: {text}"
  federal_law: "This is a state prosecution, and federal law stands in for the state's own, which you should put in its place: {list}."
  bad_law: "The check found this authority wrong, so it is left out: {citation}. {note}"
  unchecked_law: "These authorities could not be checked, so look them up before relying on them: {list}."

