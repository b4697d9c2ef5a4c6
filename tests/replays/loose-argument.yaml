# A model reads the user's speech: a point in loose words, the other side's point reported, a supposition, an invention.
case: ferry-office
seed: 1
model_seats: [reader]
setup: {side: appellant}
speeches:
  argument:
    - >-
      Picture it, Your Honors. The only thing that gets a man off that dock is a little plastic card, and the lady with
      the badge has tucked his away with her papers, along with his cell. Nobody in that spot thinks he can walk.
    - >-
      The government will tell you he just blurted it out. And even if he had, and even if the other proof were
      overwhelming, I would still be standing here.
    - The agents handcuffed him to the desk and one of them drew a gun.
  reply:
    - What a wonderful question, Your Honor. I am sure that you will do the right thing.
