extends: [us-criminal-bench, _us-jury]
id: us-criminal-jury
title: $us-procedure.criminal-jury
decision: us-criminal-jury

tasks:
  invite_second_case:
    say:
      - "Members of the jury, the defendant need not testify or offer anything. {counsel}, does the defense wish to put on evidence?"
