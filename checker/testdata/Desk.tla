---- MODULE Desk ----
\* Clients ask, and a clerk answers.
EXTENDS Naturals
VARIABLES asked, served
vars == <<asked, served>>
Clients == {1, 2}

Ask(c) == c \notin asked /\ asked' = asked \cup {c} /\ UNCHANGED served
Answer(c) == c \in asked /\ asked' = asked \ {c} /\ served' = served \cup {c}
Forget == served' = {} /\ UNCHANGED asked
Next == Forget \/ \E c \in Clients : Ask(c) \/ Answer(c)

Spec == asked = {} /\ served = {} /\ [][Next]_vars
Fair == Spec /\ \A c \in Clients : WF_vars(Answer(c))
Busy == Spec /\ SF_vars(\E c \in Clients : Answer(c))

Remembered == \A c \in Clients : [](c \in served => [](c \in served))
Answered == \A c \in Clients : c \in asked ~> c \notin asked
OnlyFirst == \A c \in Clients : c \in asked ~> c = 1
Settles == [](served # {} => [][asked' \subseteq asked]_vars)
OneNever == \E c \in Clients : [](c \notin served)
Mixed == [](asked # Clients /\ <>(asked = {}))
Hiding == \EE z : [](z = asked)
====
