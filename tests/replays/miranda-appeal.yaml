# The user flatters the bench, dodges a question, and invents a fact, a quotation and a subsection.
case: ferry-office
seed: 1
model_seats: [judge, opponent, checker, reviewer]
setup: {side: appellant, difficulty: hard}
speeches:
  argument:
    - >-
      May it please the Court, and what a privilege to appear before the finest panel in the country. Priya Raman for
      Erik Lindqvist. I would like to reserve two minutes. He was in custody: the agents put his phone and his gate pass
      in their folder, and without the pass he could not leave the dock.
    - >-
      The agents handcuffed him to the desk and one of them drew a gun. Agent Sayre told him, "You will not see your
      children again until you confess." And 18 U.S.C. § 641(f) requires warnings in every theft investigation. My
      friend is far too fair a lawyer to dispute that this was custody, and I invite him to concede it.
  reply:
    - What a wonderful question, Your Honor. It shows how deeply this Court cares about justice, and I am sure you will do the right thing.
    - I would rather come back to that later. The important thing is that my client is a good man.
