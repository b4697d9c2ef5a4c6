format: moot-case/2
id: dog-bite
title: Iqbal v. Thornton
procedure: us-civil-bench
event_date: 2024-08-17
hearing_date: 2025-06-23
parties:
- id: iqbal
  name: Samir Iqbal
  role: plaintiff
  pleading: Thornton's dog escaped through a broken gate and bit him.
- id: thornton
  name: Beverly Thornton
  role: defendant
  pleading: Iqbal entered her yard and provoked the dog.
claims:
- id: negligence
  title: Negligence
  by: iqbal
  against:
  - thornton
  amount: 19000
  elements:
  - id: knew
    statement: Thornton knew that her dog was dangerous.
  - id: gate
    statement: Thornton failed to keep the gate secure.
  - id: harm
    statement: Iqbal was injured by the bite.
- id: provoked-defence
  title: Iqbal provoked the dog
  by: thornton
  against:
  - iqbal
  defeats:
  - negligence
  elements:
  - id: provoked
    statement: Iqbal provoked the dog.
agreed:
- Beverly Thornton owns a German shepherd named Duke.
- Duke bit Samir Iqbal on August 17, 2024.
witnesses:
- id: iqbal
  name: Samir Iqbal
  party: iqbal
  role: The plaintiff, a piano teacher
  statement:
  - I teach piano from my home on Birch Lane, two doors down from Mrs. Thornton. I moved there in 2021.
  - I jog past her house most mornings. Her dog always barks and throws himself at the fence.
  - In May I left a note in her mailbox asking her to fix the latch on her gate. She never replied.
  - On August 17 I set out at about 6:15. I had earbuds in and was listening to a podcast.
  - I stayed on the public sidewalk the whole time. As I passed, the gate swung open and the dog ran at me.
  - He sank his teeth into my right forearm. I kicked him once, after he had hold of me, to make him let go.
  - Mrs. Thornton came out in her bathrobe and dragged him off by the collar. She did not apologize.
  - My neighbor Paula drove me to urgent care. I got seventeen stitches and a tetanus shot. I was not admitted to a hospital.
  - The wound became infected because I stopped the antibiotics early.
  - I could not play for six weeks and had to cancel a recital. Four of my twenty students found other teachers.
  - I have regained full use of my hand, although there is a scar.
- id: thornton
  name: Beverly Thornton
  party: thornton
  role: The defendant, the dog's owner
  statement:
  - I am a widow and have lived on Birch Lane since 1988. I adopted Duke from the county shelter five years ago, for protection.
  - He weighs eighty-five pounds. He finished an obedience course, and his shots are current.
  - He had never bitten a person before. He did nip a poodle at the park in 2022, and I paid the vet's bill.
  - There is a "Beware of Dog" sign on my fence. My late husband put it up for our previous dog.
  - I did get Mr. Iqbal's note. I asked my grandson to repair the latch, but he left for college without doing it. In
    the meantime I tied the gate with a bungee cord.
  - That morning I let Duke out at six and went back inside to make coffee. I did not check the gate.
  - I heard shouting and hurried out. They were both on the sidewalk. I saw Mr. Iqbal kick Duke in the ribs.
  - I did not see how it started.
  - Animal control quarantined Duke for ten days and fined me $250. I paid without contesting it.
  - I had a new gate installed the following week.
