supports =
    .contradicted = The record says otherwise:
    .unsupported = Not found in the record:
borneOut =
    { $count ->
        [one] { $count } statement borne out
       *[other] { $count } statements borne out
    }
passage = See the passage
