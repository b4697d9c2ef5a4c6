# What people type in haste, with what it stands for.
didnt: didn't
doesnt: doesn't
dont: don't
isnt: isn't
wasnt: wasn't
werent: weren't
arent: aren't
hasnt: hasn't
havent: haven't
hadnt: hadn't
couldnt: couldn't
wouldnt: wouldn't
shouldnt: shouldn't
cant: can't
wont: won't
im: I'm
ive: I've
youre: you're
youve: you've
youd: you'd
theyre: they're
weve: we've
hes: he's
shes: she's
thats: that's
whats: what's
theres: there's
u: you
ur: your
pls: please
plz: please
alot: a lot
teh: the
hte: the
adn: and
yuo: you
yoru: your
wat: what
wht: what
hwo: how
wen: when
bc: because
cuz: because
thx: thanks
obj: objection
gonna: going to
wanna: want to
